/* Runs the real program. A child dies with the process that started it. */
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

struct process {
    pid_t pid;
    int port;
    int metrics_port; /* 0 unless it was given --metrics-port */
    FILE *output;
    FILE *errors;
};

/* The program that the variable names, else build/hanoi. */
const char *program_from(const char *variable);

/* Runs a shell command, which should begin with `exec`. Its output goes to temporary files. */
struct process process_spawn(const char *command);

/* Runs `program --port 0 FLAGS`, and waits until it listens. */
struct process server_start_program(const char *program, const char *flags);

/* Both return the exit status, or 128 plus the signal. Stopping shows what went wrong, if any. */
int process_wait(const struct process *process);
int process_stop(struct process *process);

/* Returns once all its threads stand still. SIGCONT lets it go on. */
void process_pause(const struct process *process);

/* All that the file holds so far, for the caller to free. */
char *file_contents(FILE *file);

/* A line of /proc/PID/status, such as VmRSS or VmHWM, in bytes. */
double process_memory(const struct process *process, const char *field);
int process_open_files(const struct process *process);

/* Waits, within reason, for its resident memory to fall below this. */
bool process_await_memory(const struct process *process, double bytes);

/* The CPU time of each thread with this name. Returns how many there are. */
int process_thread_seconds(const struct process *process, const char *name, double *seconds,
                           int capacity);

/* The formula of docs/deployment.md, in bytes. */
double server_most_memory(double max_memory, int threads, int connections);
