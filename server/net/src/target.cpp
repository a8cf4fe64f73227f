#include "target.hpp"

#include <boost/url/encode.hpp>
#include <boost/url/grammar/lut_chars.hpp>
#include <boost/url/parse.hpp>

namespace sebaris::net {
namespace {

namespace urls = boost::urls;

/// RFC 3986 forbids these in a path or query, but browsers send them as they were typed.
constexpr urls::grammar::lut_chars left_bare_by_browsers = "[]{}|^`\\";

}  // namespace

std::optional<Target> parse_target(std::string_view text) {
    const bool is_path = text.starts_with('/');
    const std::string strict =
        is_path ? urls::encode(text, ~left_bare_by_browsers) : std::string(text);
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
