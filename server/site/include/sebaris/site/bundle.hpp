// The built browser app, as constant data.
#pragma once

#include <span>
#include <string_view>

namespace sebaris::site {

struct File {
    /// Below the app's base, such as `assets/main-Bx3f.js`. A name in `assets/` holds a hash.
    std::string_view path;
    std::string_view content_type;
    /// Changes whenever the content does.
    std::string_view digest;
    std::string_view plain;
    /// A compressed form is empty if it would save nothing.
    std::string_view gzip;
    std::string_view brotli;
};

struct Bundle {
    /// The one HTML page, with `<base href="/"` in it. Empty in a build without the app.
    std::string_view page;
    /// The URLs that show the page, such as `game/:id`, where `:id` stands for any one segment.
    std::span<const std::string_view> routes;
    std::span<const File> files;
};

/// The app that this program was built with.
const Bundle& embedded_bundle();

}  // namespace sebaris::site
