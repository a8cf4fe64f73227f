#include "sebaris/core/api/service.hpp"

#include "sebaris/site/site.hpp"

#include "router.hpp"

namespace sebaris::server {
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

class Api final : public net::Service {
public:
    explicit Api(Context& context) : context_(context) {}

    void handle(net::Request request, Reply reply) override {
        ++context_.traffic.requests;
        if (!is_api_path(context_.registry, request.path)) {
            auto page = site::serve(request, context_.settings.base_path);
            if (page) return reply(std::move(*page));
        }
        context_.background.start(respond(std::move(request), std::move(reply)));
    }

    std::optional<std::size_t> body_limit(const net::Request& head) override {
        return body_limit_of(context_.registry, head);
    }

    Upgrade upgrade(const net::Request& request) override {
        if (request.path != std::vector<std::string>{"api", "v1", "ws"}) {
            return finish(problem(404, "not_found", "The WebSocket is at /api/v1/ws."));
        }
        if (const auto refusal = context_.rates.take(request_rate, request.client.network)) {
            return finish(problem(*refusal));
        }

        QueryReader query(request);
        const int protocol = query.protocol();
        if (query.failure()) return finish(bad_request(*query.failure()));
        return std::make_shared<SocketSession>(context_, protocol);
    }

    net::Response refuse(int status, std::string_view cause) override {
        return finish(problem(status, code_of(status), cause));
    }

    void warn(std::string_view trouble) override { context_.background.report(trouble); }

private:
    Task<> respond(net::Request request, Reply reply) {
        auto response = co_await route(context_, std::move(request));
        reply(finish(std::move(response)));
    }

    net::Response finish(net::Response response) {
        if (!response.refusal.empty()) context_.traffic.count_refusal(response.refusal);
        return open_to_all(std::move(response));
    }

    Context& context_;
};

}  // namespace

std::unique_ptr<net::Service> make_service(Context& context) {
    return std::make_unique<Api>(context);
}

}  // namespace sebaris::server
