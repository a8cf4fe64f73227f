// The records module's exports for one open study. A path is the number of set-up plies and then
// the moves, as in `2 h8 pass i9`.
#include "sebaris/records/editor.hpp"

#include <charconv>
#include <utility>

#include "sebaris/records/read.hpp"
#include "sebaris/rules/notation.hpp"

#include "editor_view.hpp"
#include "json.hpp"
#include "records.hpp"

namespace sebaris::wasm {
namespace {

using records::EditFault;
using records::Editor;
using records::Path;

std::optional<Editor>& open_editor() {
    static std::optional<Editor> editor;
    return editor;
}

std::optional<Path> read_path(std::string_view text) {
    const std::string_view digits = take_word(text);
    std::size_t set_up = 0;
    std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), set_up);

    auto moves = parse_moves(text);
    if (!moves || set_up > moves->size()) return std::nullopt;
    return Path{.moves = *std::move(moves), .set_up = set_up};
}

/// Where the file says that a reader should begin, or else the start of its main line.
Path start_of(const records::Tree& tree) {
    for (const auto& [node, notes] : tree.all_notes()) {
        if (notes.is_start) return path_to(tree, node);
    }
    return path_to(tree, tree.end_of_line()).up_to(0);
}

Editor::Outcome add_lines(Editor& editor, const Path& path, std::string_view list,
                          std::string_view comment) {
    std::vector<std::vector<Move>> lines;
    while (!list.empty()) {
        auto moves = parse_moves(take_word(list, ','));
        if (!moves) return EditFault::bad_position;
        lines.push_back(*std::move(moves));
    }
    return editor.add(path, lines, comment);
}

Editor::Outcome make_edit(Editor& editor, std::string_view verb, const Path& path,
                          std::string_view what, std::string_view text) {
    if (verb == "add") return add_lines(editor, path, what, text);
    if (verb == "comment") return editor.set_comment(path, text);

    const auto point = Point::parse(what);
    const auto mark = from_name<records::Mark>(text);
    if (verb == "label" && point) return editor.set_label(path, *point, text);
    if (verb == "mark" && point && mark) return editor.toggle_mark(path, *point, *mark);

    const auto rule = from_name<Rule>(text);
    const auto set_up = read_path(what);
    if (verb == "set_up" && set_up && rule) return editor.set_up(path, *set_up, *rule);

    if (verb == "remove") {
        editor.remove(path);
    } else if (verb == "promote") {
        editor.promote(path);
    } else if (verb == "make_main") {
        editor.make_main_line(path);
    } else {
        return EditFault::bad_position;
    }
    return Done();
}

const char* reply_outcome(const Editor::Outcome& outcome) {
    return outcome ? reply("{}") : refuse(name_of(outcome.error()));
}

const char* reply_cursor(const std::optional<Path>& path) {
    return reply(path ? cursor_json(*path) : "null");
}

const char* open_games(std::span<const records::Record> games) {
    auto opened = Editor::open(games);
    if (!opened) return refuse(name_of(opened.error()));

    open_editor() = *std::move(opened);
    return reply_cursor(start_of(open_editor()->tree()));
}

}  // namespace

/// Opens a study of one line, whose stones the caller has checked. Gives where to begin.
SEBARIS_EXPORT("study_new")
const char* sebaris_study_new(int lines, const char* rule, const char* path_text) {
    const auto size = BoardSize::of(lines);
    const auto path = read_path(path_text);
    if (!size || !path) return refuse("bad_position");

    const records::Record game{.size = *size,
                               .rule = from_name<Rule>(rule),
                               .moves = path->moves,
                               .setup_plies = path->set_up};
    return open_games({&game, 1});
}

/// Opens a file's games as one tree. `rule` is for a file that states none. Gives where to begin.
SEBARIS_EXPORT("study_open")
const char* sebaris_study_open(const char* bytes, std::size_t size, const char* encoding,
                               const char* rule) {
    auto reading = records::read({bytes, size}, host_platform(), encoding);
    if (!reading || reading->games.empty()) return refuse("unreadable_file");

    records::Record& first = reading->games.front();
    if (!first.rule) first.rule = from_name<Rule>(rule);
    return open_games(reading->games);
}

// The rest need an open study.

SEBARIS_EXPORT("study_merge")
const char* sebaris_study_merge(const char* bytes, std::size_t size, const char* encoding) {
    const auto reading = records::read({bytes, size}, host_platform(), encoding);
    if (!reading || !reading->errors.empty()) return refuse("unreadable_file");
    return reply_outcome(open_editor()->merge(reading->games));
}

/// Makes an edit from a journal.
SEBARIS_EXPORT("study_replay") const char* sebaris_study_replay(const char* text) {
    const auto edit = records::read_edit(text, host_platform());
    if (!edit) return refuse("unreadable_study");

    open_editor()->replay(*edit);
    return reply("{}");
}

SEBARIS_EXPORT("study_edit")
const char* sebaris_study_edit(const char* verb, const char* path_text, const char* what,
                               const char* text) {
    const auto path = read_path(path_text);
    if (!path) return refuse("bad_position");
    return reply_outcome(make_edit(*open_editor(), verb, *path, what, text));
}

SEBARIS_EXPORT("study_undo") const char* sebaris_study_undo() {
    return reply_cursor(open_editor()->undo());
}

SEBARIS_EXPORT("study_redo") const char* sebaris_study_redo() {
    return reply_cursor(open_editor()->redo());
}

SEBARIS_EXPORT("study_journal") const char* sebaris_study_journal() {
    return reply(array_of(open_editor()->take_journal(), in_quotes));
}

SEBARIS_EXPORT("study_view")
const char* sebaris_study_view(const char* path_text, std::size_t ply) {
    const auto line = read_path(path_text);
    return line ? reply(view_json(*open_editor(), *line, ply)) : refuse("bad_position");
}

/// `node` is from the latest view.
SEBARIS_EXPORT("study_cursor") const char* sebaris_study_cursor(records::Tree::Node node) {
    const records::Tree& tree = open_editor()->tree();
    return node < tree.size() ? reply_cursor(path_to(tree, node)) : refuse("bad_position");
}

SEBARIS_EXPORT("study_write") const char* sebaris_study_write(const char* format_name) {
    const records::Record record = open_editor()->record();
    return deliver_games({&record, 1}, format_name);
}

}  // namespace sebaris::wasm
