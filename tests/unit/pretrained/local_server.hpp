#pragma once

#include <arpa/inet.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <functional>
#include <mutex>
#include <stdexcept>
#include <string>
#include <thread>
#include <utility>
#include <vector>

namespace rimando::test {

struct Request {
  std::string text;

  [[nodiscard]] bool is_get() const { return text.starts_with("GET "); }
  [[nodiscard]] std::string path() const { return after(" ", ' '); }
  /// Empty when there is none.
  [[nodiscard]] std::string header(const std::string& name) const {
    return after("\r\n" + name + ": ", '\r');
  }

 private:
  [[nodiscard]] std::string after(const std::string& opening, char closing) const {
    const std::size_t found = text.find(opening);
    if (found == std::string::npos) {
      return {};
    }
    const std::size_t start = found + opening.size();
    return text.substr(start, text.find(closing, start) - start);
  }
};

/// An HTTP server on a free loopback port, which answers one request a connection.
class LocalServer {
 public:
  /// Gives the raw bytes to send before hanging up.
  using Handler = std::function<std::string(const Request&)>;

  explicit LocalServer(Handler handler) : handler_(std::move(handler)) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    auto* general = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    if (listener_ < 0 || bind(listener_, general, size) != 0 || listen(listener_, 16) != 0 ||
        getsockname(listener_, general, &size) != 0) {
      throw std::runtime_error("cannot listen on the loopback interface");
    }
    url_ = "http://127.0.0.1:" + std::to_string(ntohs(address.sin_port));
    thread_ = std::thread([this] { serve(); });
  }
  LocalServer(const LocalServer&) = delete;
  LocalServer& operator=(const LocalServer&) = delete;
  ~LocalServer() {
    shutdown(listener_, SHUT_RDWR);
    thread_.join();
    close(listener_);
  }

  [[nodiscard]] const std::string& url() const { return url_; }

  void answer_with(Handler handler) {
    const std::scoped_lock lock(mutex_);
    handler_ = std::move(handler);
  }

  /// Those since the last call.
  std::vector<Request> take_requests() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(requests_, {});
  }

 private:
  void serve() {
    for (int client = 0; (client = accept4(listener_, nullptr, nullptr, SOCK_CLOEXEC)) >= 0;) {
      Request request;
      std::array<char, 4096> block{};
      for (ssize_t count = 0; !request.text.ends_with("\r\n\r\n") &&
                              (count = read(client, block.data(), block.size())) > 0;) {
        request.text.append(block.data(), count);
      }
      const std::string response = answer(request);
      send(client, response.data(), response.size(), MSG_NOSIGNAL);
      close(client);
    }
  }

  std::string answer(const Request& request) {
    const std::scoped_lock lock(mutex_);
    requests_.push_back(request);
    return handler_(request);
  }

  int listener_ = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  std::string url_;
  Handler handler_;
  std::vector<Request> requests_;
  std::mutex mutex_;
  std::thread thread_;
};

}  // namespace rimando::test
