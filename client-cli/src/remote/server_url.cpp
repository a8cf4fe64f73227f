#include "sebaris/cli/remote/server_url.hpp"

#include <boost/url/encode.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>

#include "sebaris/cli/phrases/refusals.hpp"
#include "sebaris/cli/phrases/tournaments.hpp"
#include "sebaris/cli/text/plain.hpp"
#include "sebaris/protocol/version.hpp"

namespace sebaris::cli {
namespace {

namespace urls = boost::urls;

constexpr std::string_view game_segment = "/game/";
constexpr std::string_view tournament_segment = "/tournaments/";

std::string_view without_end_slashes(std::string_view text) {
    return text.substr(0, text.find_last_not_of('/') + 1);
}

/// Boost 1.81 lets some numbers above 65535 wrap around.
bool has_usable_port(const urls::url_view& url) {
    return url.port_number() != 0 && std::to_string(url.port_number()) == url.port();
}

bool looks_local(const urls::url_view& url) {
    const bool is_domain =
        url.host_type() == urls::host_type::name && url.host().find('.') != std::string::npos;
    return !is_domain || (url.has_port() && url.port() != "443");
}

/// A bare id, or a server's address, `segment` and an id.
template <typename Link>
Attempt<Link> parse_link(std::string_view text, std::string_view segment, std::string complaint) {
    const Failure failure{.message = std::move(complaint), .is_usage = true};
    const std::string_view link =
        without_end_slashes(trimmed(text.substr(0, text.find_first_of("?#"))));
    const std::size_t found = link.rfind(segment);
    const bool is_bare = found == std::string_view::npos;

    const std::string id(is_bare ? link : link.substr(found + segment.size()));
    if (id.empty() || id != url_encoded(id)) return failure;
    if (is_bare) return Link{std::nullopt, id};

    const auto server = ServerUrl::parse(link.substr(0, found));
    if (!server) return failure;
    return Link{*server, id};
}

}  // namespace

Attempt<ServerUrl> ServerUrl::parse(std::string_view text) {
    const Failure failure{.message = phrase::bad_server_url(text), .is_usage = true};
    const bool has_scheme = text.find("://") != std::string_view::npos;
    const std::string whole = (has_scheme ? "" : "http://") + std::string(trimmed(text));

    const auto url = urls::parse_uri(whole);
    if (!url || url->encoded_host().empty()) return failure;
    if (url->encoded_host().contains('%')) return failure;
    if (url->has_userinfo() || url->has_query() || url->has_fragment()) return failure;
    if (url->has_port() && !has_usable_port(*url)) return failure;
    if (url->scheme_id() != urls::scheme::http && url->scheme_id() != urls::scheme::https)
        return failure;

    ServerUrl server;
    server.is_secure = has_scheme ? url->scheme_id() == urls::scheme::https : !looks_local(*url);
    server.host = lowered(url->host_address());
    server.path = without_end_slashes(std::string(url->encoded_path()));

    const std::string usual_port = server.is_secure ? "443" : "80";
    server.port = url->has_port() ? std::to_string(url->port_number()) : usual_port;
    server.authority = lowered(std::string(url->encoded_host()));
    if (server.port != usual_port) server.authority += ":" + server.port;
    return server;
}

std::string ServerUrl::text() const {
    return (is_secure ? "https://" : "http://") + authority + path;
}

std::string ServerUrl::link_to(const std::string& game) const {
    return text() + std::string(game_segment) + url_encoded(game);
}

std::string ServerUrl::api_target(const std::string& route) const {
    const bool has_query = route.find('?') != std::string::npos;
    return path + "/api/v1" + route + (has_query ? "&" : "?") +
           "protocol=" + std::to_string(protocol::current_version);
}

Attempt<GameLink> GameLink::parse(std::string_view text) {
    return parse_link<GameLink>(text, game_segment, phrase::bad_game_link(text));
}

Attempt<TournamentLink> TournamentLink::parse(std::string_view text) {
    return parse_link<TournamentLink>(text, tournament_segment, phrase::bad_tournament_link(text));
}

std::string url_encoded(std::string_view text) {
    return urls::encode(text, urls::unreserved_chars);
}

}  // namespace sebaris::cli
