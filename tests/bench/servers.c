#include "bench/bench.h"

#include <curl/curl.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

char *output_of(const char *command) {
    struct process process = process_spawn(command);
    if (process_wait(&process) != 0)
        die("%s failed", command);
    char *output = file_contents(process.output);
    fclose(process.output);
    fclose(process.errors);
    return output;
}

struct process start_hanoi(const char *flags) {
    char *all_flags = format_text("--threads 1 --log off --drain 0 %s", flags);
    pin_as_server();
    struct process server = server_start_program(program_from("HANOI"), all_flags);
    pin_as_client();
    free(all_flags);
    return server;
}

static uint64_t read_answer(int client, const char *target, int status) {
    char line[sizeof "HTTP/1.1 200"] = "";
    recv(client, line, sizeof line - 1, MSG_WAITALL | MSG_PEEK);
    if (strtol(line + sizeof "HTTP/1.1", NULL, 10) != status)
        die("%.60s answered %s", target, line);
    return raw_drain(client).bytes;
}

double time_get(int port, const char *target, const char *headers, uint64_t *bytes) {
    double start = now_seconds();
    uint64_t size = read_answer(raw_get(port, target, headers), target, 200);
    if (bytes)
        *bytes = size;
    return now_seconds() - start;
}

double time_post(int port, const char *target, const char *body, int status) {
    double start = now_seconds();
    read_answer(raw_post(port, target, body), target, status);
    return now_seconds() - start;
}

double median_get(int port, const char *target, int rounds) {
    double *times = calloc(rounds, sizeof *times);
    for (int i = 0; i < rounds; i++)
        times[i] = time_get(port, target, CLOSE, NULL);
    double middle = median(times, rounds);
    free(times);
    return middle;
}

int listen_on_free_port(int *port) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
    if (bind(listener, (struct sockaddr *)&address, size) != 0 ||
        listen(listener, SOMAXCONN) != 0 ||
        getsockname(listener, (struct sockaddr *)&address, &size) != 0)
        die("there is no free port");
    *port = ntohs(address.sin_port);
    return listener;
}

static FILE *create_in(const struct nginx *nginx, const char *name) {
    char *path = format_text("%s/%s", nginx->folder, name);
    FILE *file = fopen(path, "w");
    if (!file)
        die("cannot write %s", path);
    free(path);
    return file;
}

struct nginx nginx_start(void) {
    struct nginx nginx = {.folder = "/tmp/hanoi-bench-XXXXXX"};
    if (!mkdtemp(nginx.folder))
        die("cannot make a temporary folder");
    int port;
    close(listen_on_free_port(&port));
    FILE *config = create_in(&nginx, "nginx.conf");
    fprintf(config,
            "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}\n"
            "http { access_log off; default_type application/json; keepalive_requests 100000000;\n"
            "  client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp;\n"
            "  uwsgi_temp_path tmp; scgi_temp_path tmp;\n"
            "  server { listen 127.0.0.1:%d;\n"
            "    location " NGINX_COPYING " { alias .; sendfile off; }\n"
            "    location " NGINX_SENDFILE " { alias .; sendfile on; }\n"
            "    location " NGINX_IN_TURNS " { alias .; sendfile off;\n"
            "      output_buffers 1 64k; sendfile_max_chunk 32k; }\n"
            "    location " NGINX_GZIP " { alias .; gzip on; gzip_types application/json; } } }\n",
            port);
    fclose(config);

    char *command =
        format_text("PATH=$PATH:/usr/sbin exec nginx -e stderr -p %s -c nginx.conf", nginx.folder);
    pin_as_server();
    nginx.process = process_spawn(command);
    pin_as_client();
    nginx.process.port = port;
    free(command);
    for (int tries = 0, probe; tries < 1000; tries++, pause_seconds(0.01)) {
        probe = raw_connect(port, 0);
        if (probe >= 0) {
            close(probe);
            return nginx;
        }
    }
    die("nginx did not start: %s", file_contents(nginx.process.errors));
}

void nginx_stop(struct nginx *nginx) {
    process_stop(&nginx->process);
    char *command = format_text("exec rm -r %s", nginx->folder);
    struct process remover = process_spawn(command);
    process_wait(&remover);
    free(command);
}

void nginx_store(const struct nginx *nginx, int hanoi_port, const char *target, const char *name) {
    char *url = format_text("http://127.0.0.1:%d%s", hanoi_port, target);
    FILE *file = create_in(nginx, name);
    CURL *curl = curl_easy_init();
    curl_easy_setopt(curl, CURLOPT_URL, url);
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_FAILONERROR, 1L);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, file);
    /* Written through, so that the disk is quiet while we measure. */
    if (curl_easy_perform(curl) != CURLE_OK || fflush(file) != 0 || fsync(fileno(file)) != 0)
        die("cannot save %s", url);
    curl_easy_cleanup(curl);
    fclose(file);
    free(url);
}
