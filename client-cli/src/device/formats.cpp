#include "formats.hpp"

#include <algorithm>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "sebaris/cli/phrases/refusals.hpp"
#include "sebaris/rules/notation.hpp"

namespace sebaris::cli {
namespace {

using Json = nlohmann::json;

constexpr int first_format = 1;
/// Only for a game in an opening that release 0.1.0 lacks. That release leaves such a file alone,
/// where it would set one of its own format aside as damaged.
constexpr int renju_openings_format = 2;

template <typename Stored>
constexpr int latest_format =
    std::same_as<Stored, LocalGame> ? renju_openings_format : first_format;

/// Carries the cause from any depth of a document to `load`, and no further.
struct Damage : std::runtime_error {
    using std::runtime_error::runtime_error;
};

template <typename T>
std::optional<T> value_of(const Json& json) {
    if constexpr (Named<T>) {
        if (json.is_string()) return from_name<T>(json.get<std::string>());
    } else if constexpr (std::same_as<T, std::string>) {
        if (json.is_string()) return json.get<T>();
    } else if constexpr (std::same_as<T, bool>) {
        if (json.is_boolean()) return json.get<T>();
    } else {
        if (json.is_number_unsigned() && std::in_range<T>(json.get<std::uint64_t>()))
            return json.get<T>();
    }
    return std::nullopt;
}

const Json* member(const Json& object, const char* key) {
    const auto found = object.find(key);
    return found == object.end() || found->is_null() ? nullptr : &*found;
}

template <typename T>
T field(const Json& object, const char* key) {
    const Json* found = member(object, key);
    if (const auto value = found != nullptr ? value_of<T>(*found) : std::nullopt) return *value;
    throw Damage(phrase::bad_field(key));
}

template <typename T>
std::optional<T> optional_field(const Json& object, const char* key) {
    if (member(object, key) == nullptr) return std::nullopt;
    return field<T>(object, key);
}

const Json& list(const Json& object, const char* key) {
    const Json* found = member(object, key);
    if (found == nullptr || !found->is_array()) throw Damage(phrase::bad_field(key));
    return *found;
}

template <typename Texts>
Texts texts_in(const Json& object, const char* key) {
    Texts texts;
    for (const Json& each : list(object, key)) {
        if (!each.is_string()) throw Damage(phrase::bad_field(key));
        texts.insert(texts.end(), each.get<std::string>());
    }
    return texts;
}

void read(const Json& json, Settings& settings) {
    settings.server = optional_field<std::string>(json, "server");
    settings.language = optional_field<Language>(json, "language");
    settings.registering = optional_field<std::string>(json, "registering");
    if (member(json, "editions") != nullptr) {
        for (const Json& each : list(json, "editions")) {
            settings.editions[field<std::string>(each, "server")] = field<int>(each, "edition");
        }
    }
}

void read(const Json& json, Logins& logins) {
    for (const Json& each : list(json, "logins")) {
        Login& login = logins.emplace_back();
        login.server = field<std::string>(each, "server");
        login.name = field<std::string>(each, "name");
        login.token = field<std::string>(each, "token");
        login.is_guest = field<bool>(each, "guest");
        login.id = optional_field<std::string>(each, "player_id");
        if (member(each, "former_names") != nullptr)
            login.former_names = texts_in<std::set<std::string>>(each, "former_names");
    }
}

void read(const Json& json, ReleasedProgress& progress) {
    progress.solved = texts_in<std::set<std::string>>(json, "solved");
    progress.lessons = texts_in<std::set<std::string>>(json, "lessons");
    progress.own_puzzles = texts_in<std::vector<std::string>>(json, "own_puzzles");
    progress.is_carried = optional_field<bool>(json, "carried").value_or(false);
}

Decisions decisions_in(const Json& json) {
    Decisions decisions{.declared = optional_field<int>(json, "declared")};
    for (const Json& each : list(json, "choices")) {
        const auto choice = value_of<Choice>(each);
        if (!choice) throw Damage(phrase::bad_field("choices"));
        decisions.choices.push_back(*choice);
    }
    if (member(json, "proposed") == nullptr) return decisions;

    for (const std::string& text : texts_in<std::vector<std::string>>(json, "proposed")) {
        const auto point = Point::parse(text);
        if (!point) throw Damage(phrase::bad_field("proposed"));
        decisions.proposed.push_back(*point);
    }
    return decisions;
}

Game game_in(const Json& json) {
    const Decisions decisions = decisions_in(json);
    const auto moves = parse_moves(field<std::string>(json, "moves"));
    if (!moves) throw Damage(phrase::bad_field("moves"));

    const Variant variant{.rule = field<Rule>(json, "rule"),
                          .opening = field<Opening>(json, "opening")};
    const auto game = Game::restore(variant, *moves, decisions);
    if (!game) throw Damage(phrase::bad_field("moves"));
    return *game;
}

Seat seat_in(const Json& object, const char* key) {
    const auto name = field<std::string>(object, key);
    if (name != "first" && name != "second") throw Damage(phrase::bad_field(key));
    return name == "first" ? Seat::first : Seat::second;
}

std::string_view stored_name(Seat seat) {
    return seat == Seat::first ? "first" : "second";
}

Owner owner_in(const Json& json) {
    Owner owner;
    owner.server = field<std::string>(json, "server");
    owner.name = field<std::string>(json, "name");
    owner.id = optional_field<std::string>(json, "player_id");
    return owner;
}

Json stored_form(const Owner& owner) {
    Json json = {{"server", owner.server}, {"name", owner.name}};
    if (owner.id) json["player_id"] = *owner.id;
    return json;
}

std::vector<Owner> decliners_in(const Json& json) {
    std::vector<Owner> owners;
    if (member(json, "declined_by") != nullptr)
        std::ranges::transform(list(json, "declined_by"), std::back_inserter(owners), owner_in);
    return owners;
}

void add_decliners(Json& json, const std::vector<Owner>& owners) {
    for (const Owner& each : owners) {
        json["declined_by"].push_back(stored_form(each));
    }
}

void read(const Json& json, JournalFile& journal) {
    journal.entries = texts_in<std::vector<std::string>>(json, "entries");
    journal.unsent = texts_in<std::set<std::string>>(json, "unsent");
    journal.cursor = optional_field<std::string>(json, "cursor");
    journal.declined_by = decliners_in(json);
}

void read(const Json& json, LocalGame& local) {
    local.played_at = field<std::string>(json, "played_at");
    local.game = game_in(json);
    local.used_undo = field<bool>(json, "used_undo");
    local.used_hint = optional_field<bool>(json, "used_hint").value_or(false);
    if (member(json, "resigned") != nullptr) local.resigned = seat_in(json, "resigned");

    if (const Json* computer = member(json, "computer")) {
        Opponent& opponent = local.opponent.emplace();
        opponent.computer.level = field<Level>(*computer, "level");
        opponent.computer.seed = field<std::uint32_t>(*computer, "seed");
        opponent.computer.edition = field<int>(*computer, "edition");
        opponent.seat = seat_in(*computer, "seat");
        opponent.rung = optional_field<int>(*computer, "rung");
        if (opponent.rung && !ai::is_rung(*opponent.rung)) throw Damage(phrase::bad_field("rung"));
    }
    if (const Json* account = member(json, "owner")) local.owner = owner_in(*account);
    local.declined_by = decliners_in(json);
    if (const Json* answer = member(json, "verdict")) {
        Verdict& verdict = local.verdict.emplace();
        verdict.status = field<std::string>(*answer, "status");
        verdict.points = field<int>(*answer, "points");
        verdict.reason = optional_field<std::string>(*answer, "reason");
        verdict.result = optional_field<std::string>(*answer, "result");
    }
}

std::string versioned(Json json, int format = first_format) {
    json["version"] = format;
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

Attempt<> set_aside(const Home& home, const Path& path, const std::string& cause) {
    std::error_code error;
    Path aside = path.string() + ".damaged";
    for (int copy = 2; std::filesystem::exists(aside, error); ++copy) {
        aside = path.string() + ".damaged-" + std::to_string(copy);
    }

    std::filesystem::rename(path, aside, error);
    if (error) return Failure{phrase::cannot_read({.file = path.string(), .cause = cause})};

    home.warn(phrase::damaged(
        {.file = path.string(), .cause = cause, .copy = aside.filename().string()}));
    return Done{};
}

}  // namespace

template <typename Stored>
Attempt<std::optional<Stored>> load(const Home& home, const Path& path) {
    const auto file = read_file(path, most_bytes<Stored>);
    if (!file) return file.error();

    const auto& text = *file;
    if (!text) return std::optional<Stored>();

    try {
        if (text->size() > most_bytes<Stored>) throw Damage(phrase::too_large());

        const Json json = Json::parse(*text, nullptr, false);
        if (json.is_discarded()) throw Damage(phrase::not_json());
        if (field<int>(json, "version") > latest_format<Stored>) {
            return Failure{phrase::from_newer_version(path.string())};
        }

        Stored stored;
        read(json, stored);
        return std::optional(stored);
    } catch (const Damage& damage) {
        if (const auto moved = set_aside(home, path, damage.what()); !moved) return moved.error();
        return std::optional<Stored>();
    }
}

template Attempt<std::optional<Settings>> load(const Home&, const Path&);
template Attempt<std::optional<Logins>> load(const Home&, const Path&);
template Attempt<std::optional<ReleasedProgress>> load(const Home&, const Path&);
template Attempt<std::optional<JournalFile>> load(const Home&, const Path&);
template Attempt<std::optional<LocalGame>> load(const Home&, const Path&);

std::string to_stored(const Settings& settings) {
    Json json;
    if (settings.server) json["server"] = *settings.server;
    if (settings.language) json["language"] = name_of(*settings.language);
    if (settings.registering) json["registering"] = *settings.registering;
    for (const auto& [server, edition] : settings.editions) {
        json["editions"].push_back({{"server", server}, {"edition", edition}});
    }
    return versioned(json);
}

std::string to_stored(const Logins& logins) {
    Json all = Json::array();
    for (const Login& login : logins) {
        all.push_back({{"server", login.server},
                       {"name", login.name},
                       {"token", login.token},
                       {"guest", login.is_guest}});
        if (login.id) all.back()["player_id"] = *login.id;
        if (!login.former_names.empty()) all.back()["former_names"] = login.former_names;
    }
    return versioned({{"logins", all}});
}

std::string to_stored(const ReleasedProgress& progress) {
    return versioned({{"solved", progress.solved},
                      {"lessons", progress.lessons},
                      {"own_puzzles", progress.own_puzzles},
                      {"carried", progress.is_carried}});
}

std::string to_stored(const JournalFile& journal) {
    Json json = {{"entries", journal.entries}, {"unsent", journal.unsent}};
    if (journal.cursor) json["cursor"] = *journal.cursor;
    add_decliners(json, journal.declined_by);
    return versioned(json);
}

std::string to_stored(const LocalGame& local) {
    Json json = {{"played_at", local.played_at},
                 {"rule", name_of(local.game.variant().rule)},
                 {"opening", name_of(local.game.variant().opening)},
                 {"moves", to_string(local.game.moves(), " ")},
                 {"choices", Json::array()},
                 {"used_undo", local.used_undo},
                 {"used_hint", local.used_hint}};
    const auto& [choices, declared, proposed] = local.game.decisions();
    for (const Choice choice : choices) {
        json["choices"].push_back(name_of(choice));
    }
    if (declared) json["declared"] = *declared;
    for (const Point point : proposed) {
        json["proposed"].push_back(to_string(point));
    }

    if (local.resigned) json["resigned"] = stored_name(*local.resigned);
    if (local.owner) json["owner"] = stored_form(*local.owner);
    add_decliners(json, local.declined_by);
    if (const auto& opponent = local.opponent) {
        json["computer"] = {{"level", name_of(opponent->computer.level)},
                            {"seed", opponent->computer.seed},
                            {"edition", opponent->computer.edition},
                            {"seat", stored_name(opponent->seat)}};
        if (opponent->rung) json["computer"]["rung"] = *opponent->rung;
    }
    if (const auto& verdict = local.verdict) {
        json["verdict"] = {{"status", verdict->status}, {"points", verdict->points}};
        if (verdict->reason) json["verdict"]["reason"] = *verdict->reason;
        if (verdict->result) json["verdict"]["result"] = *verdict->result;
    }

    const bool is_released = traits_of(local.game.variant().opening).first_protocol == 1;
    return versioned(json, is_released ? first_format : renju_openings_format);
}

}  // namespace sebaris::cli
