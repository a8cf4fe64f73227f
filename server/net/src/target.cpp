#include "target.hpp"

#include <boost/url/encode.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>

namespace sebaris::net {
namespace {

namespace urls = boost::urls;

/// RFC 3986 forbids these in a path or query, but browsers send them as they were typed.
constexpr std::string_view left_bare_by_browsers = "[]{}|^`\\";

std::string escape_what_browsers_leave(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        if (left_bare_by_browsers.find(c) == std::string_view::npos) {
            escaped += c;
        } else {
            escaped += urls::encode({&c, 1}, urls::unreserved_chars);
        }
    }
    return escaped;
}

}  // namespace

std::optional<Target> parse_target(std::string_view text) {
    const bool is_path = text.starts_with('/');
    const std::string strict = is_path ? escape_what_browsers_leave(text) : std::string(text);
    const auto url = is_path ? urls::parse_origin_form(strict) : urls::parse_absolute_uri(strict);
    if (!url || (!is_path && !url->has_authority())) return std::nullopt;

    Target target;
    for (std::string segment : url->segments()) {
        target.path.push_back(std::move(segment));
    }

    urls::encoding_opts as_in_forms;
    as_in_forms.space_as_plus = true;
    for (const auto parameter : url->encoded_params()) {
        target.query.push_back({.name = parameter.key.decode(as_in_forms),
                                .value = parameter.value.decode(as_in_forms)});
    }
    return target;
}

}  // namespace sebaris::net
