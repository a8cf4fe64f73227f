// What a request's headers say about the answer that it can use.
#pragma once

#include <string_view>

#include "sebaris/net/http.hpp"

namespace sebaris::site {

/// Whether a header such as `Accept-Encoding` names `value`, with a weight above zero.
bool accepts(const net::Request& request, std::string_view header, std::string_view value);

/// Whether `If-None-Match` says that the client holds the version with this quoted tag.
bool is_cached(const net::Request& request, std::string_view etag);

/// Safari before 16 does not know `'wasm-unsafe-eval'`, and counts WebAssembly as `eval`.
bool counts_webassembly_as_eval(const net::Request& request);

}  // namespace sebaris::site
