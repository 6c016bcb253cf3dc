#include "pipeline/web/server.h"

#include <fmt/core.h>
#include <httplib.h>

#include <fstream>

#include "data/model/error.h"
#include "pipeline/web/film_shelf.h"
#include "pipeline/web/guard.h"
#include "pipeline/web/routes.h"

namespace filmroom::web {
namespace {

namespace fs = std::filesystem;

constexpr uint64_t kMostJsonBytes = 1 << 20;
constexpr int kDeepestJson = 8;
// A browser holds one open for each video that it is playing.
constexpr size_t kConnections = 32;

// Only the app's own scripts run, so no name or sheet can bring one.
const httplib::Headers kHeaders = {
    {"Content-Security-Policy",
     "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors "
     "'self'; base-uri 'none'; form-action 'none'"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "same-origin"},
    {"Cache-Control", "no-cache"}};

Routes AppRoutes(const pipeline::Resources& resources) {
  const std::map<fs::path, std::string> types = {
      {".html", "text/html"}, {".css", "text/css"}, {".js", "text/javascript"}};
  Routes routes;
  std::vector<std::string> names = resources.Shipped("web");
  names.emplace_back("report/report.css");
  for (const fs::path name : names) {
    routes["GET /" + (name.extension() == ".html" ? "" : name.filename().string())] =
        [reply = Reply{.type = types.at(name.extension()) + "; charset=utf-8",
                       .file = resources(name)}](Room& /*room*/, const Request& /*request*/) {
          return reply;
        };
  }
  return routes;
}

void ReadBody(const httplib::Request& request, const httplib::ContentReader& reader,
              uint64_t most_bytes, const ByteSink& sink) {
  const auto check = [&](uint64_t bytes) {
    if (bytes > most_bytes)
      throw Refused(HttpStatus::kTooLarge, fmt::format("the limit is {} MB", most_bytes >> 20));
  };
  check(request.get_header_value<uint64_t>("Content-Length"));
  if (request.is_multipart_form_data())
    throw Refused(HttpStatus::kBadRequest, "send the content itself, not a form");
  uint64_t bytes = 0;
  const bool whole = reader([&](const char* data, size_t size) {
    check(bytes += size);
    sink({data, size});
    return true;
  });
  if (!whole || bytes < request.get_header_value<uint64_t>("Content-Length"))
    throw Refused(HttpStatus::kBadRequest, "it was cut off on its way");
}

Json ReadJson(const httplib::Request& request, const httplib::ContentReader& reader) {
  std::string text;
  ReadBody(request, reader, kMostJsonBytes, [&](std::string_view bytes) { text += bytes; });
  if (!request.get_header_value("Content-Type").starts_with("application/json"))
    throw Refused(HttpStatus::kBadRequest, "expected the Content-Type application/json");
  return Json::parse(text, [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (depth > kDeepestJson)
      throw Refused(HttpStatus::kBadRequest, "the JSON is nested too deeply");
    return true;
  });
}

// httplib sends whatever `ranges` is left holding, without checking it against the size.
void SendFile(const Reply& reply, const httplib::Ranges& asked, httplib::Ranges& ranges,
              httplib::Response& response) {
  std::error_code error;
  const auto size = static_cast<ssize_t>(fs::file_size(reply.file, error));
  auto file = std::make_shared<std::ifstream>(reply.file, std::ios::binary);
  if (error || !*file || size == 0) throw Refused(HttpStatus::kNotFound, "its file is gone");
  if (asked.size() == 1) {
    const auto [first, last] = asked.front();
    const ssize_t from = first < 0 ? std::max<ssize_t>(size - last, 0) : first;
    if (from >= size) {
      response.set_header("Content-Range", fmt::format("bytes */{}", size));
      throw Refused(HttpStatus::kBadRange, "the range lies past its end");
    }
    ranges = {{from, first < 0 || last < 0 ? size - 1 : std::min(last, size - 1)}};
  }
  response.set_header("Accept-Ranges", "bytes");
  if (reply.is_download)
    response.set_header("Content-Disposition",
                        "attachment; filename=" + reply.file.filename().string());
  response.set_content_provider(
      size, reply.type, [file](size_t offset, size_t length, httplib::DataSink& sink) {
        std::vector<char> piece(std::min<size_t>(length, 1 << 18));
        file->seekg(static_cast<std::streamoff>(offset)).read(piece.data(), std::ssize(piece));
        return file->good() && sink.write(piece.data(), piece.size());
      });
}

void SendError(const std::exception_ptr& thrown, httplib::Response& response) {
  const auto send = [&](HttpStatus status, const std::exception& error) {
    const Reply reply = JsonReply({{"error", AsUtf8(error.what())}});
    response.status = static_cast<int>(status);
    response.set_content(reply.content, reply.type);
  };
  try {
    std::rethrow_exception(thrown);
  } catch (const Refused& error) {
    send(error.status, error);
  } catch (const InputError& error) {
    send(HttpStatus::kBadRequest, error);
  } catch (const Json::exception& error) {
    send(HttpStatus::kBadRequest, error);
  } catch (const std::exception& error) {
    send(HttpStatus::kFault, error);
  }
}

}  // namespace

class Server::Site {
 public:
  Site(const ServerOptions& options, const pipeline::Resources& resources)
      : listen_(options.listen),
        token_(listen_.empty() ? "" : NewToken()),
        port_(Bind(options.port)),
        room_(options.library, resources),
        routes_(AppRoutes(resources)) {
    for (Routes more :
         {LibraryRoutes(), PlayRoutes(), FilmRoutes(), TakeAwayRoutes(), PracticeRoutes()})
      routes_.merge(more);
    http_.new_task_queue = [] { return new httplib::ThreadPool(kConnections); };
    // On a kept connection, the unread body of a refused request would pass for the next request.
    http_.set_keep_alive_max_count(1);
    http_.set_default_headers(kHeaders);
    http_.set_pre_routing_handler(
        [this](const httplib::Request& request, httplib::Response& response) {
          const bool has_body = request.method == "POST" || request.method == "PUT";
          if (has_body && routes_.contains(request.method + " " + request.path))
            return httplib::Server::HandlerResponse::Unhandled;
          Answer(request, nullptr, response);
          return httplib::Server::HandlerResponse::Handled;
        });
    const auto with_body = [this](const httplib::Request& request, httplib::Response& response,
                                  const httplib::ContentReader& reader) {
      Answer(request, &reader, response);
    };
    http_.Post(".*", with_body).Put(".*", with_body);
  }

  std::string Address() const {
    if (token_.empty()) return fmt::format("http://localhost:{}/", port_);
    return fmt::format("http://{}:{}/?token={}",
                       listen_ == "0.0.0.0" ? MachineName() + ".local" : listen_, port_, token_);
  }

  void Run() { http_.listen_after_bind(); }

 private:
  // httplib's own options would let two servers share a port.
  int Bind(int port) {
    http_.set_tcp_nodelay(true);
    http_.set_socket_options([](socket_t socket) {
      const int yes = 1;
      setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    const std::string host = listen_.empty() ? "127.0.0.1" : listen_;
    const int bound = port == 0                        ? http_.bind_to_any_port(host)
                      : http_.bind_to_port(host, port) ? port
                                                       : -1;
    if (bound < 0)
      throw InputError(fmt::format("{}:{}", host, port),
                       "it is in use, or not this machine's; give another --port");
    return bound;
  }

  // The address gives the token once, and a cookie after that. A program sends it as a bearer.
  void CheckCaller(const httplib::Request& request, httplib::Response& response) const {
    const std::string cookie_name = fmt::format("filmroom-{}=", port_);
    const std::string cookies = request.get_header_value("Cookie");
    std::string token = request.get_param_value("token");
    for (const std::string_view cookie : Split(cookies, ';')) {
      if (token.empty() && Trimmed(cookie).starts_with(cookie_name))
        token = Trimmed(cookie).substr(cookie_name.size());
    }
    if (const std::string bearer = request.get_header_value("Authorization");
        bearer.starts_with("Bearer "))
      token = bearer.substr(bearer.find(' ') + 1);
    Admit({request.get_header_value("Host"), request.get_header_value("Origin"),
           request.get_header_value("Sec-Fetch-Site"),
           request.method == "GET" && request.path == "/", token},
          token_);
    if (!token_.empty() && request.has_param("token"))
      response.set_header("Set-Cookie",
                          cookie_name + token_ + "; HttpOnly; SameSite=Strict; Path=/");
  }

  void Answer(const httplib::Request& given, const httplib::ContentReader* reader,
              httplib::Response& response) try {
    // httplib reads these two again when it sends. Its Brotli takes longer than any route.
    auto& request = const_cast<httplib::Request&>(given);
    const httplib::Ranges asked = std::exchange(request.ranges, {});
    request.headers.erase("Accept-Encoding");

    CheckCaller(request, response);
    const auto route =
        routes_.find((request.method == "HEAD" ? "GET" : request.method) + " " + request.path);
    if (route == routes_.end()) throw Refused(HttpStatus::kNotFound, "there is no such route");
    Request question{request.params};
    if (request.method == "POST") question.body = ReadJson(request, *reader);
    question.stream = [&](const ByteSink& sink) {
      ReadBody(request, *reader, kMostUploadBytes, sink);
    };
    const Reply reply = route->second(room_, question);
    if (!reply.file.empty()) return SendFile(reply, asked, request.ranges, response);
    response.set_content(reply.content, reply.type);
  } catch (...) {
    SendError(std::current_exception(), response);
  }

  httplib::Server http_;
  std::string listen_;
  std::string token_;
  int port_;
  Room room_;
  Routes routes_;
};

Server::Server(const ServerOptions& options, const pipeline::Resources& resources)
    : site_(std::make_unique<Site>(options, resources)) {}

Server::~Server() = default;

std::string Server::Address() const { return site_->Address(); }

void Server::Run() { site_->Run(); }

}  // namespace filmroom::web
