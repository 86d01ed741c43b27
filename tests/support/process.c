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

enum { START_SECONDS = 30 };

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

struct process server_start_program(const char *program, const char *flags) {
    char *command = format_text("exec %s --port 0 %s", program, flags);
    struct process server = process_spawn(command);
    double deadline = now_seconds() + START_SECONDS;
    while (server.port == 0) {
        char *errors = file_contents(server.errors);
        if (strstr(errors, "listening on http://") && errors[strlen(errors) - 1] == '\n')
            server.port = (int)strtol(strrchr(errors, ':') + 1, NULL, 10);
        else if (now_seconds() > deadline || waitpid(server.pid, NULL, WNOHANG) != 0)
            die("%s did not start: %s", command, errors);
        else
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

int process_open_files(const struct process *process) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/fd", process->pid);
    DIR *directory = opendir(path);
    if (!directory)
        die("cannot list %s", path);
    int count = 0;
    while (readdir(directory))
        count++;
    closedir(directory);
    return count;
}
