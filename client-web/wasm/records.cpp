// The module that reads and writes record files. Its host decodes text and parses XML for it.
#include "records.hpp"

#include <charconv>
#include <cstddef>
#include <new>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "sebaris/records/limits.hpp"
#include "sebaris/records/read.hpp"
#include "sebaris/records/write.hpp"
#include "sebaris/rules/notation.hpp"

#include "bridge.hpp"
#include "json.hpp"

namespace sebaris::wasm {

/// These two return the size of their answer, which `collect` then copies, or -1 for none.
SEBARIS_IMPORT("decode")
int sebaris_decode(const char* bytes, std::size_t size, const char* label, std::size_t label_size);
/// Each element is its depth, offset, name, text and number of attributes, and then each
/// attribute's name and value. Each of those ends in a NUL, which XML cannot hold. A fault is `!`
/// and its offset.
SEBARIS_IMPORT("parse_xml") int sebaris_parse_xml(const char* document, std::size_t size);
SEBARIS_IMPORT("collect") void sebaris_collect(char* into);
/// Hands the host a written file.
SEBARIS_IMPORT("deliver") void sebaris_deliver(const char* bytes, std::size_t size);
/// Does not return.
SEBARIS_IMPORT("out_of_memory") void sebaris_out_of_memory();

namespace {

/// With no exceptions, a failed allocation would end the module as any other fault does.
[[gnu::constructor]] void report_lack_of_memory() {
    std::set_new_handler([] { sebaris_out_of_memory(); });
}

std::optional<std::string> collected(int size) {
    if (size < 0) return std::nullopt;

    std::string answer(static_cast<std::size_t>(size), '\0');
    sebaris_collect(answer.data());
    return answer;
}

std::optional<std::string> decode(std::string_view bytes, std::string_view label) {
    // NOLINTNEXTLINE(*-stringview-data-usage): the sizes go along.
    return collected(sebaris_decode(bytes.data(), bytes.size(), label.data(), label.size()));
}

std::size_t take_count(std::string_view& fields) {
    const std::string_view digits = take_word(fields, '\0');
    std::size_t count = 0;
    std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), count);
    return count;
}

std::optional<records::XmlFault> parse_xml(std::string_view document,
                                           const records::XmlVisitor& visit) {
    const auto flattened = collected(sebaris_parse_xml(document.data(), document.size()));
    if (!flattened) return records::XmlFault{};
    if (flattened->starts_with('!')) {
        std::string_view offset = std::string_view(*flattened).substr(1);
        return records::XmlFault{take_count(offset)};
    }

    std::vector<records::XmlAttribute> attributes;
    for (std::string_view fields = *flattened; !fields.empty();) {
        records::XmlElement element;
        element.depth = take_count(fields);
        element.offset = take_count(fields);
        element.name = take_word(fields, '\0');
        element.text = take_word(fields, '\0');

        attributes.resize(take_count(fields));
        for (auto& [name, value] : attributes) {
            name = take_word(fields, '\0');
            value = take_word(fields, '\0');
        }
        element.attributes = attributes;
        if (!visit(element)) break;
    }
    return std::nullopt;
}

std::vector<records::Record>& games_to_write() {
    static std::vector<records::Record> games;
    return games;
}

const char* reply_no_games(const std::string& errors) {
    return reply(R"({"games":[],"warnings":[],"errors":[)" + errors + "]}");
}

const char* reply_refused(const records::Problem& problem) {
    return reply_no_games(to_json(problem));
}

}  // namespace

records::Platform host_platform() {
    return {.decode = decode, .parse_xml = parse_xml};
}

void deliver(std::string_view file) {
    // NOLINTNEXTLINE(*-stringview-data-usage): the size goes along.
    sebaris_deliver(file.data(), file.size());
}

const char* deliver_games(std::span<const records::Record> games, std::string_view format_name) {
    const auto format = from_name<records::Output>(format_name);
    if (!format) return refuse("bad_message");

    const std::string file = records::write(games, *format);
    // A file that could not be read back is of no use, and must never replace a stored study.
    if (file.size() > records::limits::file_bytes && games.size() == 1) {
        return refuse("study_too_large");
    }
    deliver(file);
    return reply(array_of(records::losses(games, *format),
                          [](const records::Problem& loss) { return to_json(loss); }));
}

/// Answers as `read` does for a file of `size` bytes, as far as the size alone tells.
SEBARIS_EXPORT("admit") const char* sebaris_admit(double size) {
    if (size <= records::limits::file_bytes) return reply_no_games("");
    return reply_refused({.cause = records::Cause::too_large,
                          .text = std::to_string(records::limits::file_mebibytes)});
}

/// `{games, errors, warnings}`. A file that is refused whole has one error and no game. An empty
/// `encoding` leaves it to the file.
SEBARIS_EXPORT("read")
const char* sebaris_read(const char* bytes, std::size_t size, const char* encoding) {
    auto reading = records::read({bytes, size}, host_platform(), encoding);
    if (!reading) return reply_refused(reading.error());
    return reply(to_json(*reading, records::Detail::main_lines));
}

/// Adds a game to the next file. `terms` is `size rule opening result setup_plies decisions
/// moves`, in which an unknown rule or result is an empty word.
SEBARIS_EXPORT("add")
const char* sebaris_add(const char* terms, const char* black, const char* white, const char* event,
                        const char* date) {
    std::string_view words = terms;
    const auto size = read_size(take_word(words));
    const auto rule = from_name<Rule>(take_word(words));
    const auto opening = from_name<Opening>(take_word(words));
    const auto verdict = from_name<records::Verdict>(take_word(words));
    std::string_view setup_plies = take_word(words);
    const auto decisions = parse_decisions(take_word(words));
    auto moves = parse_moves(words);
    if (!size || !opening || !decisions || !moves) return refuse("bad_message");

    games_to_write().push_back({.size = *size,
                                .rule = rule,
                                .opening = *opening,
                                .moves = *std::move(moves),
                                .setup_plies = take_count(setup_plies),
                                .black = black,
                                .white = white,
                                .event = event,
                                .date = date,
                                .verdict = verdict});
    records::keep_decisions(games_to_write().back(), *decisions);
    return reply("{}");
}

/// Adds games of a file whole, with their trees. `numbers` are their places among those that `read`
/// gives, from 0, and `rule` is for those that state none.
SEBARIS_EXPORT("add_from")
const char* sebaris_add_from(const char* bytes, std::size_t size, const char* encoding,
                             const char* numbers, const char* rule) {
    auto reading = records::read({bytes, size}, host_platform(), encoding);
    if (!reading) return refuse("unreadable_file");

    for (std::string_view words = numbers; !words.empty();) {
        std::string_view word = take_word(words);
        const std::size_t number = take_count(word);
        if (number >= reading->games.size()) return refuse("unreadable_file");

        records::Record& game = games_to_write().emplace_back(std::move(reading->games[number]));
        game.misplays.clear();
        if (!game.rule) game.rule = from_name<Rule>(rule);
    }
    return reply("{}");
}

/// Delivers the games that were added as one file.
SEBARIS_EXPORT("write") const char* sebaris_write(const char* format_name) {
    return deliver_games(std::exchange(games_to_write(), {}), format_name);
}

}  // namespace sebaris::wasm
