// Serves the browser app from inside the program.
#pragma once

#include <optional>
#include <string_view>

#include "sebaris/net/http.hpp"
#include "sebaris/site/bundle.hpp"

namespace sebaris::site {

/// Answers a request for one of the app's files or pages. There is no answer for any other path,
/// unless a browser navigated there: it gets the app, which says so, with the status 404.
/// `base_path` is where the public sees the app, such as `/gomoku/`. The request's path is below
/// it.
std::optional<net::Response> serve(const net::Request& request, std::string_view base_path);

/// The same, for an app other than the embedded one.
std::optional<net::Response> serve(const Bundle& bundle, const net::Request& request,
                                   std::string_view base_path);

}  // namespace sebaris::site
