// Reads a RenLib library: all its lines, comments, board texts and marks.
#include <algorithm>

#include "../draft.hpp"
#include "formats.hpp"
#include "renlib.hpp"

namespace sebaris::records {
namespace {

struct LibraryNode {
    int code = 0;
    unsigned flags = 0;
    std::string_view comment;
    std::string_view board_text;

    bool has(unsigned flag) const { return (flags & flag) != 0; }

    /// Nothing if it is off the board.
    std::optional<Move> move() const {
        if (code == 0) return Move::pass();
        return point_from_top((code - 1) % renlib::row_stride, (code - 1) / renlib::row_stride, {});
    }
};

/// A string ends at a NUL, and is padded to an even length. A leaf's may run to the file's end.
std::optional<std::string_view> take_string(std::string_view& bytes, const LibraryNode& node) {
    const std::string_view text = bytes.substr(0, bytes.find('\0'));
    if (text.size() == bytes.size() && !node.has(renlib::is_leaf)) return std::nullopt;

    bytes.remove_prefix(std::min(bytes.size(), (text.size() / 2 * 2) + 2));
    return text;
}

std::optional<LibraryNode> take_node(std::string_view& bytes) {
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
    if (bytes.size() < 2) return std::nullopt;

    LibraryNode node{.code = byte(0), .flags = byte(1)};
    const std::size_t length = node.has(renlib::has_more_flags) ? 4 : 2;
    if (bytes.size() < length) return std::nullopt;
    if (length == 4) node.flags |= unsigned{byte(3)} << 8;
    bytes.remove_prefix(length);

    for (const auto& [flags, text] :
         {std::pair(renlib::has_comment | renlib::has_old_comment, &node.comment),
          std::pair(renlib::has_board_text, &node.board_text)}) {
        const auto taken = node.has(flags) ? take_string(bytes, node) : std::string_view();
        if (!taken) return std::nullopt;
        *text = *taken;
    }
    return node;
}

class LibraryReader {
public:
    LibraryReader(const Decoder& decoder, std::string_view encoding, Findings& findings)
        : decoder_(decoder),
          encoding_(encoding.empty() ? "utf-8" : encoding),
          findings_(findings) {}

    /// A fault on the main line refuses the game. One after it costs only its variation.
    Result<Record, Problem> read(std::string_view bytes) && {
        for (bool is_first = true; !is_done_; is_first = false) {
            // The file's last node need not be marked as a leaf.
            if (bytes.empty() && forks_.empty()) break;

            const auto node = take_node(bytes);
            if (!node && is_main_line_) return problem(Cause::cut_short, 0);
            if (!node || tree_.size() > limits::nodes) {
                findings_.warn(node ? problem(Cause::tree_cut, 0, std::to_string(limits::nodes))
                                    : problem(Cause::ends_early, 0));
                break;
            }
            if (const auto fault = visit(*node, is_first)) return *fault;
        }

        if (has_bad_text_) findings_.warn(problem(Cause::not_decoded, 0, encoding_));
        Record record;
        set_tree(record, std::move(tree_));
        return record;
    }

private:
    struct Place {
        Tree::Node node = Tree::root;
        std::size_t ply = 0;
        /// Below a move that could not be made.
        bool is_cut = false;
    };

    std::optional<Problem> visit(const LibraryNode& node, bool is_first) {
        if (node.has(renlib::has_sibling)) forks_.push_back(place_);

        if (!place_.is_cut) {
            add_label(node);
            const bool is_move = !node.has(renlib::is_no_move) && (node.code != 0 || !is_first);
            const auto fault = is_move ? play(node.move()) : std::nullopt;
            if (fault && is_main_line_) return fault;

            if (fault) findings_.warn(problem(Cause::variation_cut, 0, fault->text));
            place_.is_cut = fault.has_value();
            if (!fault) add_notes(node, is_move);
        }

        if (node.has(renlib::is_leaf)) go_to_last_fork();
        return std::nullopt;
    }

    std::optional<Problem> play(std::optional<Move> move) {
        if (!move) return problem(Cause::off_board, 0, "move " + std::to_string(place_.ply + 1));
        if (place_.ply == limits::plies) {
            return problem(Cause::too_many_moves, 0, std::to_string(limits::plies));
        }
        // Only whether a point is taken matters here, and not by whom.
        if (const auto point = move->point(); point && !board_.place(*point, Color::black)) {
            return problem(Cause::occupied, 0, to_string(*point));
        }

        place_ = {.node = tree_.add(place_.node, *move), .ply = place_.ply + 1};
        return std::nullopt;
    }

    void go_to_last_fork() {
        is_main_line_ = is_main_line_ && place_.node == Tree::root;
        is_done_ = forks_.empty();
        if (is_done_) return;

        for (Tree::Node node = place_.node; node != forks_.back().node; node = tree_.parent(node)) {
            if (const auto point = tree_.move(node).point()) board_.remove(*point);
        }
        place_ = forks_.back();
        forks_.pop_back();
    }

    void add_label(const LibraryNode& node) {
        const auto point = node.move().value_or(Move::pass()).point();
        if (node.board_text.empty() || !point) return;

        const std::string label = tidy(decoded(node.board_text), limits::label_bytes);
        if (!label.empty()) tree_.add_notes(place_.node, {.labels = {{*point, label}}});
    }

    void add_notes(const LibraryNode& node, bool is_move) {
        if (node.comment.empty() && !node.has(renlib::is_start | renlib::is_marked)) return;
        if (node.comment.size() > limits::comment_bytes) {
            findings_.warn(
                problem(Cause::comment_cut, 0, std::to_string(limits::comment_kibibytes)));
        }

        std::string comment = decoded(node.comment);
        std::ranges::replace(comment, renlib::after_title, '\n');
        Notes notes{.comment = tidy_lines(comment), .is_start = node.has(renlib::is_start)};

        const auto point = is_move ? tree_.move(place_.node).point() : std::nullopt;
        if (point && node.has(renlib::is_marked)) notes.marks.emplace(*point, Mark::triangle);
        tree_.add_notes(place_.node, notes);
    }

    /// A library does not say its encoding, which is that of its maker's Windows.
    std::string decoded(std::string_view bytes) {
        if (std::ranges::all_of(bytes, is_ascii)) return std::string(bytes);

        const auto text = decode(bytes, decoder_, encoding_);
        if (!text) findings_.give_up(text.error());
        has_bad_text_ = has_bad_text_ || (text && text->bad_line);
        return text ? text->text : "";
    }

    const Decoder& decoder_;
    std::string_view encoding_;
    Findings& findings_;

    Tree tree_;
    Board board_;
    Place place_;
    /// Where the siblings that are still to come will hang.
    std::vector<Place> forks_;
    bool is_main_line_ = true;
    bool is_done_ = false;
    bool has_bad_text_ = false;
};

}  // namespace

bool is_renlib(std::string_view bytes) {
    return bytes.starts_with(renlib::signature);
}

void read_renlib(std::string_view bytes, const Decoder& decoder, std::string_view encoding,
                 Findings& findings) {
    if (bytes.size() < renlib::header_bytes) return findings.add(problem(Cause::cut_short, 0));

    const int version = static_cast<unsigned char>(bytes[renlib::signature.size()]);
    if (version > renlib::major_version) {
        return findings.give_up(problem(Cause::newer_version, 0, std::to_string(version)));
    }

    bytes.remove_prefix(renlib::header_bytes);
    if (!bytes.empty()) findings.add(LibraryReader(decoder, encoding, findings).read(bytes));
}

}  // namespace sebaris::records
