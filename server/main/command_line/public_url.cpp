#include "command_line/public_url.hpp"

#include <boost/url/parse.hpp>
#include <boost/url/url_view.hpp>

namespace sebaris::server {

std::optional<PublicUrl> parse_public_url(std::string_view text) {
    const auto url = boost::urls::parse_absolute_uri(text);
    if (!url || url->encoded_host().empty() || url->has_userinfo() || url->has_query()) {
        return std::nullopt;
    }

    using boost::urls::scheme;
    if (url->scheme_id() != scheme::http && url->scheme_id() != scheme::https) return std::nullopt;

    const std::string slash = text.ends_with('/') ? "" : "/";
    const auto path = url->encoded_path();
    return PublicUrl{std::string(text) + slash, std::string(path.begin(), path.end()) + slash};
}

}  // namespace sebaris::server
