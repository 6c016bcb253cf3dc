#include "pipeline/web/server.h"

#include <fmt/core.h>
#include <httplib.h>

#include <cstdlib>
#include <fstream>
#include <limits>

#include "data/base/error.h"
#include "data/base/text.h"
#include "pipeline/web/access_control.h"
#include "pipeline/web/endpoints.h"
#include "pipeline/web/uploads.h"

// cpp-httplib before 0.11 takes only C strings.
// NOLINTBEGIN(readability-redundant-string-cstr)
namespace filmroom::web {
namespace {

namespace fs = std::filesystem;

constexpr uint64_t kMaxJsonBytes = 1 << 20;
constexpr int kMaxJsonNesting = 8;
// Each connection has a thread, and a browser holds one open for each video and each slow upload.
constexpr size_t kConnections = 512;
// A tablet on a stadium's network may send nothing for a long while.
constexpr time_t kMaxPauseS = 120;

// Only the app's own scripts run, so a name or a sheet cannot inject one.
const httplib::Headers kHeaders = {
    {"Content-Security-Policy",
     "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors "
     "'self'; base-uri 'none'; form-action 'none'"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "same-origin"},
    {"Cache-Control", "no-cache"}};

Endpoints AppEndpoints(const pipeline::Resources& resources) {
  const std::map<fs::path, std::string> types = {
      {".html", "text/html"}, {".css", "text/css"}, {".js", "text/javascript"}};
  Endpoints endpoints;
  std::vector<std::string> names = resources.Shipped("web");
  names.emplace_back("report/report.css");
  for (const fs::path name : names) {
    endpoints["GET /" + (name.extension() == ".html" ? "" : name.filename().string())] =
        [reply = Reply{.type = types.at(name.extension()) + "; charset=utf-8",
                       .file = resources(name)}](ServerState& /*state*/,
                                                 const Request& /*request*/) { return reply; };
  }
  return endpoints;
}

void ReadBody(const httplib::Request& request, const httplib::ContentReader& reader,
              uint64_t max_bytes, const ByteSink& sink) {
  const auto check = [&](uint64_t bytes) {
    if (bytes > max_bytes)
      throw HttpError(HttpStatus::kTooLarge, fmt::format("the limit is {} MB", max_bytes >> 20));
  };
  const uint64_t declared_bytes =
      std::strtoull(request.get_header_value("Content-Length").c_str(), nullptr, 10);
  check(declared_bytes);
  if (request.is_multipart_form_data())
    throw HttpError(HttpStatus::kBadRequest, "send the content itself, not a form");
  uint64_t bytes = 0;
  const bool whole = reader([&](const char* data, size_t size) {
    check(bytes += size);
    sink({data, size});
    return true;
  });
  if (!whole || bytes < declared_bytes)
    throw HttpError(HttpStatus::kBadRequest, "it was cut off on its way");
}

Json ReadJson(const httplib::Request& request, const httplib::ContentReader& reader) {
  std::string text;
  ReadBody(request, reader, kMaxJsonBytes, [&](std::string_view bytes) { text += bytes; });
  if (!request.get_header_value("Content-Type").starts_with("application/json"))
    throw HttpError(HttpStatus::kBadRequest, "expected the Content-Type application/json");
  return Json::parse(text, [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (depth > kMaxJsonNesting)
      throw HttpError(HttpStatus::kBadRequest, "the JSON is nested too deeply");
    return true;
  });
}

// httplib sends whatever `ranges` is left holding, without checking it against the size.
void SendFile(const Reply& reply, const httplib::Ranges& asked, httplib::Ranges& ranges,
              httplib::Response& response) {
  std::error_code error;
  const auto size = static_cast<ssize_t>(fs::file_size(reply.file, error));
  auto file = std::make_shared<std::ifstream>(reply.file, std::ios::binary);
  if (error || !*file || size == 0) throw HttpError(HttpStatus::kNotFound, "its file is gone");
  if (asked.size() == 1) {
    const auto [first, last] = asked.front();
    const ssize_t from = first < 0 ? std::max<ssize_t>(size - last, 0) : first;
    if (from >= size) {
      response.set_header("Content-Range", fmt::format("bytes */{}", size));
      throw HttpError(HttpStatus::kBadRange, "the range lies past its end");
    }
    ranges = {{from, first < 0 || last < 0 ? size - 1 : std::min(last, size - 1)}};
  }
  response.set_header("Accept-Ranges", "bytes");
  if (reply.is_download)
    response.set_header("Content-Disposition",
                        "attachment; filename=" + reply.file.filename().string());
  response.set_content_provider(
      size, reply.type.c_str(), [file](size_t offset, size_t length, httplib::DataSink& sink) {
        std::vector<char> piece(std::min<size_t>(length, 1 << 18));
        file->seekg(static_cast<std::streamoff>(offset)).read(piece.data(), std::ssize(piece));
        return file->good() && sink.write(piece.data(), piece.size());
      });
}

void SendError(const std::exception_ptr& thrown, httplib::Response& response) {
  const auto send = [&](HttpStatus status, const std::exception& error) {
    const Reply reply = JsonReply({{"error", AsUtf8(error.what())}});
    response.status = static_cast<int>(status);
    response.set_content(reply.content, reply.type.c_str());
  };
  try {
    std::rethrow_exception(thrown);
  } catch (const HttpError& error) {
    send(error.status, error);
  } catch (const InputError& error) {
    send(HttpStatus::kBadRequest, error);
  } catch (const Json::exception& error) {
    send(HttpStatus::kBadRequest, error);
  } catch (const std::exception& error) {
    send(HttpStatus::kInternalError, error);
  }
}

}  // namespace

class Server::Impl {
 public:
  Impl(const ServerOptions& options, const pipeline::Resources& resources)
      : listen_(options.listen),
        token_(listen_.empty() ? "" : NewToken()),
        port_(Bind(options.port)),
        state_(options.library, resources),
        endpoints_(AppEndpoints(resources)) {
    for (Endpoints more :
         {LibraryEndpoints(), GameEndpoints(), CorrectionEndpoints(), PlanEndpoints(),
          CardEndpoints(), PlaylistEndpoints(), PlayEndpoints(), DecisionEndpoints(),
          FilmEndpoints(), ExportEndpoints(), PracticeEndpoints()})
      endpoints_.merge(more);
    http_.new_task_queue = [] { return new httplib::ThreadPool(kConnections); };
    // On a kept connection, the unread body of a refused request would pass for the next request.
    http_.set_keep_alive_max_count(1);
    // ReadBody has a limit for each route. Newer versions of httplib would stop all at 100 MB.
    http_.set_payload_max_length(std::numeric_limits<size_t>::max());
    http_.set_read_timeout(kMaxPauseS);
    http_.set_default_headers(kHeaders);
    http_.set_pre_routing_handler(
        [this](const httplib::Request& request, httplib::Response& response) {
          const bool has_body = request.method == "POST" || request.method == "PUT";
          if (has_body && endpoints_.contains(request.method + " " + request.path))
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
    const int bound = port == 0 ? http_.bind_to_any_port(host.c_str())
                      : http_.bind_to_port(host.c_str(), port) ? port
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
    CheckAccess({request.get_header_value("Host"), request.get_header_value("Origin"),
                 request.get_header_value("Sec-Fetch-Site"),
                 request.method == "GET" && request.path == "/", token},
                token_);
    if (!token_.empty() && request.has_param("token"))
      response.set_header("Set-Cookie",
                          cookie_name + token_ + "; HttpOnly; SameSite=Strict; Path=/");
  }

  void Answer(const httplib::Request& given, const httplib::ContentReader* reader,
              httplib::Response& response) try {
    // httplib reads these two again when it sends. Its Brotli takes longer than any handler.
    auto& request = const_cast<httplib::Request&>(given);
    const httplib::Ranges asked = std::exchange(request.ranges, {});
    request.headers.erase("Accept-Encoding");

    CheckCaller(request, response);
    const auto endpoint =
        endpoints_.find((request.method == "HEAD" ? "GET" : request.method) + " " + request.path);
    if (endpoint == endpoints_.end())
      throw HttpError(HttpStatus::kNotFound, "there is no such route");
    Request parsed{request.params};
    if (request.method == "POST") parsed.body = ReadJson(request, *reader);
    parsed.stream = [&](const ByteSink& sink) {
      ReadBody(request, *reader, kMaxUploadBytes, sink);
    };
    const Reply reply = endpoint->second(state_, parsed);
    if (!reply.file.empty()) return SendFile(reply, asked, request.ranges, response);
    response.set_content(reply.content, reply.type.c_str());
  } catch (...) {
    SendError(std::current_exception(), response);
  }

  httplib::Server http_;
  std::string listen_;
  std::string token_;
  int port_;
  ServerState state_;
  Endpoints endpoints_;
};

Server::Server(const ServerOptions& options, const pipeline::Resources& resources)
    : impl_(std::make_unique<Impl>(options, resources)) {}

Server::~Server() = default;

std::string Server::Address() const { return impl_->Address(); }

void Server::Run() { impl_->Run(); }

}  // namespace filmroom::web
// NOLINTEND(readability-redundant-string-cstr)
