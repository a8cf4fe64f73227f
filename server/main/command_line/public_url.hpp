// The address at which players see the server.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sebaris::server {

/// Both end with a slash.
struct PublicUrl {
    std::string url;
    std::string path;
};

/// Takes an `http` or `https` URL with a host, and with no user, query or fragment.
std::optional<PublicUrl> parse_public_url(std::string_view text);

}  // namespace sebaris::server
