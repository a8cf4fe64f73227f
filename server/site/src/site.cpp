#include "sebaris/site/site.hpp"

#include <algorithm>
#include <functional>
#include <span>
#include <string>
#include <utility>

#include "negotiation.hpp"

namespace sebaris::site {
namespace {

constexpr std::string_view cache_for_a_year = "public, max-age=31536000, immutable";
constexpr std::string_view ask_every_time = "no-cache";

constexpr std::string_view built_without_app =
    "This Sebaris server was built without the browser app (SEBARIS_WEB=OFF).\n"
    "Its API is at api/v1, and is described at api/v1/openapi.json.\n";

std::string content_security_policy(const net::Request& request) {
    const std::string webassembly =
        counts_webassembly_as_eval(request) ? "'unsafe-eval'" : "'wasm-unsafe-eval'";
    return "default-src 'none'; script-src 'self' " + webassembly +
           "; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; "
           "worker-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'self'; "
           "frame-ancestors 'none'";
}

/// Every file carries the policy, because a worker takes its own from its script's response.
net::Response response_to(const net::Request& request, std::string_view content_type,
                          std::string_view cache_control) {
    net::Response response;
    response.headers = {
        {.name = "Content-Type", .value = std::string(content_type)},
        {.name = "Cache-Control", .value = std::string(cache_control)},
        {.name = "Content-Security-Policy", .value = content_security_policy(request)},
        // The policy depends on the browser.
        {.name = "Vary", .value = "Accept-Encoding, User-Agent"},
        {.name = "X-Content-Type-Options", .value = "nosniff"},
        // An invitation's URL is its secret.
        {.name = "Referrer-Policy", .value = "no-referrer"},
        {.name = "Cross-Origin-Resource-Policy", .value = "same-origin"},
        {.name = "Permissions-Policy", .value = "camera=(), geolocation=(), microphone=()"},
    };
    return response;
}

/// Tags the response, and empties it if the client has that version already.
net::Response unless_cached(const net::Request& request, net::Response response,
                            const std::string& version) {
    const std::string etag = '"' + version + '"';
    response.headers.push_back({.name = "ETag", .value = etag});
    if (response.status == 200 && is_cached(request, etag)) {
        response.status = 304;
        response.body = std::string();
    }
    return response;
}

net::Response file_response(const net::Request& request, const File& file) {
    const bool is_hashed = file.path.starts_with("assets/");
    auto response =
        response_to(request, file.content_type, is_hashed ? cache_for_a_year : ask_every_time);
    response.body = net::StaticBytes{file.plain};

    std::string version(file.digest);
    for (const auto& [coding, bytes] : {std::pair{"br", file.brotli}, {"gzip", file.gzip}}) {
        if (bytes.empty() || !accepts(request, "Accept-Encoding", coding)) continue;

        response.headers.push_back({.name = "Content-Encoding", .value = coding});
        response.body = net::StaticBytes{bytes};
        version.append("-").append(coding);
        break;
    }
    return unless_cached(request, std::move(response), version);
}

/// `base_path` between slashes, and safe inside a quoted attribute.
std::string base_href(std::string_view base_path) {
    std::string href = "/";
    for (const char c : base_path) {
        if (c == '/' && href.back() == '/') continue;

        switch (c) {
            case '"': href += "&quot;"; break;
            case '&': href += "&amp;"; break;
            case '<': href += "&lt;"; break;
            default: href += c;
        }
    }
    return href.back() == '/' ? href : href + '/';
}

net::Response page_response(const net::Request& request, std::string page,
                            std::string_view base_path, int status) {
    constexpr std::string_view root_base = R"(<base href="/")";
    if (const auto at = page.find(root_base); at != std::string::npos) {
        page.replace(at, root_base.size(), "<base href=\"" + base_href(base_path) + '"');
    }

    const std::string version = std::to_string(std::hash<std::string>{}(page));
    auto response = response_to(request, "text/html; charset=utf-8", ask_every_time);
    response.status = status;
    response.body = std::move(page);
    return unless_cached(request, std::move(response), version);
}

/// Whether `path` fits a route or a file's name.
bool fits(std::string_view pattern, std::span<const std::string> path) {
    for (const std::string& segment : path) {
        const std::string_view wanted = pattern.substr(0, pattern.find('/'));
        const bool is_match = wanted.starts_with(':') ? !segment.empty() : wanted == segment;
        if (!is_match) return false;

        pattern.remove_prefix(std::min(wanted.size() + 1, pattern.size()));
    }
    return pattern.empty();
}

}  // namespace

std::optional<net::Response> serve(const net::Request& request, std::string_view base_path) {
    return serve(embedded_bundle(), request, base_path);
}

std::optional<net::Response> serve(const Bundle& bundle, const net::Request& request,
                                   std::string_view base_path) {
    if (request.method != "GET") return std::nullopt;

    if (bundle.page.empty()) {
        if (!request.path.empty()) return std::nullopt;

        auto response = response_to(request, "text/plain; charset=utf-8", ask_every_time);
        response.body = net::StaticBytes{built_without_app};
        return response;
    }

    const auto is_asked_for = [&](std::string_view path) { return fits(path, request.path); };
    const auto file = std::ranges::find_if(bundle.files, is_asked_for, &File::path);
    if (file != bundle.files.end()) return file_response(request, *file);

    const bool is_route = std::ranges::any_of(bundle.routes, is_asked_for);
    if (!is_route && !accepts(request, "Accept", "text/html")) return std::nullopt;
    return page_response(request, std::string(bundle.page), base_path, is_route ? 200 : 404);
}

}  // namespace sebaris::site
