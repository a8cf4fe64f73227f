#include "sebaris/api/service.hpp"

#include "sebaris/site/site.hpp"

#include "router.hpp"
#include "socket_session.hpp"

namespace sebaris::api {
namespace {

/// Tokens are never cookies, so a page on another site can do only what its own token allows.
net::Response open_to_all(net::Response response) {
    response.headers.insert(response.headers.end(),
                            {{"Access-Control-Allow-Origin", "*"},
                             {"Access-Control-Expose-Headers", "Content-Disposition, Retry-After"},
                             {"Cache-Control", "no-store"},
                             {"X-Content-Type-Options", "nosniff"}});
    return response;
}

std::string_view code_of(int status) {
    switch (status) {
        case 413:
        case 431: return "too_large";
        case 500: return "internal";
        case 503: return "busy";
        default: return "bad_request";
    }
}

class Service final : public net::Service {
public:
    Service(app::Application& app, Settings settings) : backend_{app, std::move(settings)} {}

    void handle(net::Request request, Reply reply) override {
        ++backend_.meters.requests;
        if (!is_api_path(request.path)) {
            auto page = site::serve(request, backend_.settings.base_path);
            if (page) return reply(std::move(*page));
        }
        backend_.app.context.background.start(respond(std::move(request), std::move(reply)));
    }

    Upgrade upgrade(const net::Request& request) override {
        if (request.path != std::vector<std::string>{"api", "v1", "ws"}) {
            return finish(problem(404, "not_found", "The WebSocket is at /api/v1/ws."));
        }
        if (const auto wait = backend_.rates.take(rate::requests, request.client.network)) {
            return finish(rate_limited(rate::requests, *wait));
        }
        return make_socket_session(backend_);
    }

    net::Response refuse(int status, std::string_view cause) override {
        return finish(problem(status, code_of(status), cause));
    }

    void warn(std::string_view trouble) override {
        backend_.app.context.background.report(trouble);
    }

private:
    app::Task<> respond(net::Request request, Reply reply) {
        auto response = co_await route(backend_, std::move(request));
        reply(finish(std::move(response)));
    }

    net::Response finish(net::Response response) {
        if (!response.refusal.empty()) backend_.meters.count_refusal(response.refusal);
        return open_to_all(std::move(response));
    }

    Backend backend_;
};

}  // namespace

std::unique_ptr<net::Service> make_service(app::Application& app, Settings settings) {
    return std::make_unique<Service>(app, std::move(settings));
}

}  // namespace sebaris::api
