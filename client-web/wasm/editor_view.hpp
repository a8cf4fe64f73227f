// What the page shows of a study, as study/studies/module.ts describes it.
#pragma once

#include <string>
#include <string_view>

#include "sebaris/records/editor.hpp"

namespace sebaris::wasm {

/// `{moves, setUp, ply}`, at the end of `path`.
std::string cursor_json(const records::Path& path);

/// The position after `ply` moves of `line`. The line is cut to what the tree has of it, and then
/// follows the main line to its end.
std::string view_json(const records::Editor& editor, const records::Path& line, std::size_t ply);

}  // namespace sebaris::wasm
