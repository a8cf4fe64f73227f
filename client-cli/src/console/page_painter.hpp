// Lays a page out on the full screen.
#pragma once

#include "console/canvas.hpp"
#include "console/page.hpp"

namespace sebaris::cli {

/// What the full screen shows that is not the page's own.
struct Workspace {
    Point cursor = Point::centre({});
    /// An index into the page's items.
    std::size_t selected = 0;
    /// An index into the page's verbs, once Tab has left the board or the list.
    std::optional<std::size_t> focused_verb;
    int scroll = 0;
    std::wstring typed;
    Lines notes;
    Lines log;
};

/// Brings `workspace.scroll` into range.
void paint_page(Canvas& canvas, const Page& page, Workspace& workspace);

}  // namespace sebaris::cli
