// Moves that branch, with what has been written about the positions that they reach.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "sebaris/rules/names.hpp"
#include "sebaris/rules/point.hpp"

namespace sebaris::records {

enum class Mark : std::uint8_t { triangle, square, circle, cross };
Names names_of(Mark);

/// About one position. Text is UTF-8, and has no control character but a comment's line ends.
struct Notes {
    std::string comment;
    std::map<Point, std::string> labels;
    std::map<Point, Mark> marks;
    /// Where a reader should begin: RenLib's start, and SGF's hotspot.
    bool is_start = false;
    /// SGF's properties that mean nothing to Sebaris, by name and value, to be written back.
    std::vector<std::pair<std::string, std::string>> others;

    /// Keeps both comments, but no paragraph twice. Where both have a label or a mark, this one's
    /// stays.
    void add(const Notes& more);

    friend bool operator==(const Notes&, const Notes&) = default;
};

/// The root is the empty board, and each other node a move. Colours alternate from Black. A node's
/// first child is its main line. Nothing here is recursive, so a line may be of any length.
class Tree {
public:
    using Node = std::uint32_t;
    static constexpr Node root = 0;

    /// Adds a last child. Set-up stones are a run of nodes from the root, by turns like moves, with
    /// passes to keep the colours.
    Node add(Node parent, Move move, bool is_set_up = false);

    /// Takes away `node`, which is not the root, and all below it. Other nodes keep their numbers.
    void remove(Node node);

    /// How many siblings come before `node`.
    std::size_t rank(Node node) const;
    /// Moves `node` among its siblings. A rank past theirs makes it the last.
    void set_rank(Node node, std::size_t rank);

    /// With the root, and with the nodes that have been removed.
    std::size_t size() const { return links_.size(); }
    Move move(Node node) const { return links_[node].move; }
    bool is_set_up(Node node) const { return links_[node].is_set_up; }

    /// The root's parent is itself.
    Node parent(Node node) const { return links_[node].parent; }
    std::optional<Node> first_child(Node node) const { return unless_root(links_[node].first); }
    std::optional<Node> next_sibling(Node node) const { return unless_root(links_[node].next); }
    /// The first child that makes `move`.
    std::optional<Node> child(Node node, Move move) const;

    const Notes& notes(Node node) const;
    void set_notes(Node node, Notes notes);
    void add_notes(Node node, const Notes& more);
    const std::map<Node, Notes>& all_notes() const { return notes_; }

    /// The moves from the root to `node`.
    std::vector<Move> line_to(Node node) const;
    /// The last of the set-up stones that `node` is one of, or `node` if it is a move.
    Node end_of_set_up(Node node) const;
    /// Where the main line from `node` ends.
    Node end_of_line(Node node = root) const;
    /// The last node of each line, the main line's first.
    std::vector<Node> line_ends() const;

    /// Calls `enter` for `top` and each node below it, parents first and in order, and `leave` once
    /// all of a node's children have been left.
    void walk(Node top, const auto& enter, const auto& leave) const {
        for (Node node = top;;) {
            enter(node);
            if (const auto child = first_child(node)) {
                node = *child;
                continue;
            }
            for (leave(node); node != top && !next_sibling(node); leave(node)) {
                node = parent(node);
            }
            if (node == top) return;
            node = links_[node].next;
        }
    }

    /// Adds the other's lines and notes. Lines that begin alike share their nodes, and so do
    /// set-ups that are alike throughout.
    void merge(const Tree& other);

    /// The same lines in the same order, and the same notes, however the nodes are numbered.
    friend bool operator==(const Tree& a, const Tree& b);

private:
    /// The root stands for "none", as it is nobody's child or sibling.
    struct Links {
        Node parent = root;
        Node first = root;
        Node last = root;
        Node next = root;
        Move move = Move::pass();
        bool is_set_up = false;
    };

    static std::optional<Node> unless_root(Node node) {
        return node == root ? std::nullopt : std::optional(node);
    }

    void unlink(Node node);
    Node add_set_up(const std::vector<Move>& stones);

    std::vector<Links> links_{Links{}};
    /// Only of the nodes that have any.
    std::map<Node, Notes> notes_;
};

}  // namespace sebaris::records
