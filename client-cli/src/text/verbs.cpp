#include "sebaris/cli/text/verbs.hpp"

#include <algorithm>
#include <array>

#include "sebaris/cli/text/phrase.hpp"
#include "sebaris/cli/text/plain.hpp"

namespace sebaris::cli {
namespace {

struct Word {
    Verb verb;
    Phrase<> spelling;
};

/// A verb's first entry is the one shown; later ones are also understood.
constexpr auto words = std::to_array<Word>({
    {Verb::yes, {"yes", "ya"}},
    {Verb::yes, {"y", "y"}},
    {Verb::no, {"no", "tidak"}},
    {Verb::no, {"n", "t"}},
    {Verb::quit, {"quit", "keluar"}},
    {Verb::quit, {"q", "exit"}},
    {Verb::back, {"back", "kembali"}},
    {Verb::help, {"help", "bantuan"}},
    {Verb::help, {"?", "?"}},
    {Verb::board, {"board", "papan"}},
    {Verb::next, {"next", "seterusnya"}},
    {Verb::previous, {"previous", "sebelumnya"}},
    {Verb::undo, {"undo", "buat asal"}},
    {Verb::undo, {"u", "u"}},
    {Verb::resign, {"resign", "mengalah"}},
    {Verb::again, {"again", "main lagi"}},
    {Verb::hint, {"hint", "petunjuk"}},
    {Verb::review, {"review", "ulasan"}},
    {Verb::review, {"r", "ulas"}},
    {Verb::pass, {"pass", "pas"}},
    {Verb::black, {"black", "hitam"}},
    {Verb::white, {"white", "putih"}},
    {Verb::place_two, {"two", "dua"}},
    {Verb::place_two, {"place_two", "place two"}},
    {Verb::abort, {"abort", "batal"}},
    {Verb::claim, {"claim", "tuntut"}},
    {Verb::draw, {"draw", "seri"}},
    {Verb::takeback, {"takeback", "undur"}},
    {Verb::rematch, {"rematch", "ulang"}},
    {Verb::accept, {"accept", "terima"}},
    {Verb::decline, {"decline", "tolak"}},
    {Verb::say, {"say", "kata"}},
    {Verb::say, {"chat", "sembang"}},
    {Verb::mute, {"mute", "senyap"}},
    {Verb::unmute, {"unmute", "nyahsenyap"}},
    {Verb::block, {"block", "sekat"}},
});

}  // namespace

std::string word_for(Verb verb) {
    return std::ranges::find(words, verb, &Word::verb)->spelling();
}

std::optional<Order> parse_order(std::string_view typed) {
    typed = trimmed(typed);
    const std::string whole = lowered(typed);
    const std::string first = whole.substr(0, whole.find(' '));

    for (const auto& [verb, spelling] : words) {
        const std::string& head = verb == Verb::say ? first : whole;
        if (head == spelling.in(Language::english) || head == spelling.in(Language::malay)) {
            return Order{.verb = verb, .text = std::string(trimmed(typed.substr(head.size())))};
        }
    }
    return std::nullopt;
}

}  // namespace sebaris::cli
