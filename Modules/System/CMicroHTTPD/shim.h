#include <arpa/inet.h>
#include <microhttpd.h>

// Starts a daemon on 127.0.0.1 with a thread for each connection. With a key and a certificate it speaks TLS 1.2 or later.
static inline struct MHD_Daemon *shim_start(uint16_t port, const char *key, const char *certificate,
                                            MHD_AccessHandlerCallback handle, MHD_RequestCompletedCallback completed,
                                            void *(*begin)(void *, const char *, struct MHD_Connection *), void *context) {
  struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  struct MHD_OptionItem plain[] = {{MHD_OPTION_END, 0, NULL}};
  struct MHD_OptionItem tls[] = {{MHD_OPTION_HTTPS_MEM_KEY, 0, (void *)key},
                                 {MHD_OPTION_HTTPS_MEM_CERT, 0, (void *)certificate},
                                 {MHD_OPTION_HTTPS_PRIORITIES, 0, "NORMAL:-VERS-ALL:+VERS-TLS1.3:+VERS-TLS1.2"},
                                 {MHD_OPTION_END, 0, NULL}};
  unsigned flags = MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC | (key ? MHD_USE_TLS : 0);
  return MHD_start_daemon(flags, port, NULL, NULL, handle, context, MHD_OPTION_SOCK_ADDR, &address,
                          MHD_OPTION_NOTIFY_COMPLETED, completed, NULL, MHD_OPTION_URI_LOG_CALLBACK, begin, NULL,
                          MHD_OPTION_CONNECTION_TIMEOUT, 120u, MHD_OPTION_ARRAY, key ? tls : plain, MHD_OPTION_END);
}

static inline uint16_t shim_port(struct MHD_Daemon *daemon) {
  return MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
}

static ssize_t shim_break_off(void *bytes, uint64_t position, char *buffer, size_t room) {
  if (position > 0 || room == 0) return MHD_CONTENT_READER_END_WITH_ERROR;
  buffer[0] = '{';
  return 1;
}

// A reply that promises `count` bytes, and closes the connection after the first.
static inline struct MHD_Response *shim_truncated_response(uint64_t count) {
  return MHD_create_response_from_callback(count, 64, shim_break_off, NULL, NULL);
}
