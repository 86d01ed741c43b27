#include "support/process.h"

#include "support/basics.h"

#include <dirent.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 30 };

const char *program_from(const char *variable) {
    const char *program = getenv(variable);
    return program ? program : "build/hanoi";
}

struct process process_spawn(const char *command) {
    struct process process = {.output = tmpfile(), .errors = tmpfile()};
    if (!process.output || !process.errors)
        die("cannot make a temporary file");
    process.pid = fork();
    if (process.pid == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(fileno(process.output), STDOUT_FILENO);
        dup2(fileno(process.errors), STDERR_FILENO);
        execl("/bin/sh", "sh", "-c", command, NULL);
        _exit(127);
    }
    return process;
}

char *file_contents(FILE *file) {
    struct stat status;
    fstat(fileno(file), &status);
    char *text = calloc(1, status.st_size + 1);
    if (pread(fileno(file), text, status.st_size, 0) < 0)
        die("cannot read a temporary file");
    return text;
}

/* The port in a whole line such as "listening on http://[::]:8080"; 0 where there is none yet. */
static int announced_port(const char *errors, const char *beginning) {
    const char *line = strstr(errors, beginning);
    const char *end = line ? strchr(line, '\n') : NULL;
    return end ? (int)strtol((const char *)memrchr(line, ':', end - line) + 1, NULL, 10) : 0;
}

struct process server_start_program(const char *program, const char *flags) {
    char *command = format_text("exec %s --port 0 %s", program, flags);
    struct process server = process_spawn(command);
    double deadline = now_seconds() + PATIENCE_SECONDS;
    while (server.port == 0) {
        char *errors = file_contents(server.errors);
        server.port = announced_port(errors, "listening on http://");
        server.metrics_port = announced_port(errors, "metrics on http://");
        if (server.port == 0 &&
            (now_seconds() > deadline || waitpid(server.pid, NULL, WNOHANG) != 0))
            die("%s did not start: %s", command, errors);
        pause_seconds(0.001);
        free(errors);
    }
    free(command);
    return server;
}

int process_wait(const struct process *process) {
    int status = 0;
    waitpid(process->pid, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

int process_stop(struct process *process) {
    kill(process->pid, SIGTERM);
    int status = process_wait(process);
    if (status != 0) {
        char *errors = file_contents(process->errors);
        fputs(errors, stderr);
        free(errors);
    }
    fclose(process->output);
    fclose(process->errors);
    return status;
}

void process_pause(const struct process *process) {
    kill(process->pid, SIGSTOP);
    waitpid(process->pid, NULL, WUNTRACED);
}

double process_memory(const struct process *process, const char *field) {
    char path[64];
    char line[256];
    snprintf(path, sizeof path, "/proc/%d/status", process->pid);
    FILE *status = fopen(path, "r");
    while (status && fgets(line, sizeof line, status)) {
        if (strncmp(line, field, strlen(field)) == 0) {
            fclose(status);
            return 1024 * strtod(line + strlen(field) + 1, NULL);
        }
    }
    die("%s has no %s", path, field);
}

bool process_await_memory(const struct process *process, double bytes) {
    double deadline = now_seconds() + PATIENCE_SECONDS;
    while (process_memory(process, "VmRSS") >= bytes && now_seconds() < deadline)
        pause_seconds(0.05);
    return process_memory(process, "VmRSS") < bytes;
}

static DIR *list_folder(const struct process *process, const char *name) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/%s", process->pid, name);
    DIR *directory = opendir(path);
    if (!directory)
        die("cannot list %s", path);
    return directory;
}

int process_open_files(const struct process *process) {
    DIR *directory = list_folder(process, "fd");
    int count = 0;
    while (readdir(directory))
        count++;
    closedir(directory);
    return count;
}

static void read_thread_file(pid_t process, const char *thread, const char *name, char *line,
                             int capacity) {
    char *path = format_text("/proc/%d/task/%s/%s", process, thread, name);
    FILE *file = fopen(path, "r");
    if (!file || !fgets(line, capacity, file))
        die("cannot read %s", path);
    line[strcspn(line, "\n")] = '\0';
    fclose(file);
    free(path);
}

int process_thread_seconds(const struct process *process, const char *name, double *seconds,
                           int capacity) {
    DIR *threads = list_folder(process, "task");
    int count = 0;
    for (struct dirent *thread; count < capacity && (thread = readdir(threads));) {
        char line[128] = "";
        if (thread->d_name[0] != '.')
            read_thread_file(process->pid, thread->d_name, "comm", line, sizeof line);
        if (strcmp(line, name) != 0)
            continue;
        read_thread_file(process->pid, thread->d_name, "schedstat", line, sizeof line);
        seconds[count++] = strtod(line, NULL) / 1e9;
    }
    closedir(threads);
    return count;
}

double server_most_memory(double max_memory, int threads, int connections) {
    return max_memory + 16 * MIB + threads * 4 * MIB + connections * 88 * 1024.0;
}
