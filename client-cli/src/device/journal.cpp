#include "sebaris/cli/device/journal.hpp"

#include <algorithm>

#include "sebaris/cli/remote/server_url.hpp"

#include "stored_file.hpp"

namespace sebaris::cli {
namespace {

std::string entry_for_game(const LocalGame& local) {
    const Opponent& opponent = *local.opponent;
    return learn::game_entry({.at = moment_of(local.played_at),
                              .id = local.id,
                              .rival = opponent.rival(),
                              .edition = opponent.rung ? 0 : opponent.computer.edition,
                              .seed = opponent.computer.seed,
                              .seat = opposite(opponent.seat),
                              .was_aided = local.used_undo || local.used_hint,
                              .game = local.game});
}

LocalGame game_from_elsewhere(const learn::PlayedGame& played, const Login& login) {
    Opponent opponent = Opponent::of(played.rival, played.seed, opposite(played.seat));
    opponent.computer.edition = played.edition;
    return {.id = played.id,
            .played_at = timestamp(played.at),
            .game = played.game,
            .opponent = opponent,
            .owner = owner_of(login),
            .used_undo = played.was_aided,
            .resigned = played.game.outcome() ? std::nullopt : std::optional(played.seat),
            .is_from_elsewhere = true};
}

std::vector<std::string> entries_in(const ReleasedProgress& released) {
    std::vector<std::string> entries;
    for (const std::string& name : released.lessons) {
        if (const auto tip = from_name<learn::Tip>(name))
            entries.push_back(learn::lesson_entry(*tip, {}));
    }
    for (const std::string& id : released.solved) {
        entries.push_back(learn::solved_entry(id, 0, {}));
    }
    for (const std::string& text : released.own_puzzles) {
        if (const auto puzzle = learn::parse_puzzle(text))
            entries.push_back(learn::missed_entry(*puzzle));
    }
    return entries;
}

}  // namespace

std::size_t JournalFile::add(std::span<const std::string> more) {
    const std::size_t before = entries.size();
    std::set<std::string> known(entries.begin(), entries.end());
    for (const std::string& entry : more) {
        if (!known.insert(entry).second) continue;

        entries.push_back(entry);
        unsent.insert(entry);
        declined_by.clear();
    }
    return entries.size() - before;
}

Path Journal::path() const {
    const Path folder = home_.data / "progress";
    if (!login_) return folder / "guest.json";

    const std::string player = login_->id ? "id-" + *login_->id : "name-" + login_->name;
    return folder / url_encoded(login_->server) / (url_encoded(player) + ".json");
}

JournalFile Journal::read() const {
    return read_or_default<JournalFile>(home_, path());
}

Attempt<> Journal::change(const std::function<void(JournalFile&)>& change) const {
    if (auto made = make_folder(home_.data); !made) return made;
    return rewrite(home_, path(), change);
}

Attempt<std::size_t> Journal::add(std::span<const std::string> entries) const {
    std::size_t added = 0;
    const auto stored = change([&](JournalFile& file) { added = file.add(entries); });
    if (!stored) return stored.error();
    return added;
}

Attempt<> Journal::take(const Journal& other) const {
    const JournalFile taken = other.read();
    if (taken.entries.empty() || other.path() == path()) return Done{};

    // Written before it is erased, so a crash can leave two copies but never none.
    if (const auto added = add(taken.entries); !added) return added.error();
    return other.change([&](JournalFile& file) {
        const std::set<std::string> gone(taken.entries.begin(), taken.entries.end());
        std::erase_if(file.entries, [&](const std::string& each) { return gone.contains(each); });
        file = {.entries = file.entries, .unsent = {file.entries.begin(), file.entries.end()}};
    });
}

Attempt<> Journal::carry_in_released() const {
    const Path released_path = home_.data / "progress.json";
    const auto released = read_or_default<ReleasedProgress>(home_, released_path);
    const auto entries = entries_in(released);
    if (released.is_carried || entries.empty()) return Done{};

    if (const auto added = add(entries); !added) return added.error();
    return rewrite<ReleasedProgress>(home_, released_path,
                                     [](ReleasedProgress& file) { file.is_carried = true; });
}

std::vector<std::string> Journal::game_entries() const {
    std::vector<std::string> entries;
    for (const LocalGame& local : Archive(home_).finished()) {
        const bool is_own = login_ ? is_owner(*login_, local.owner) : !local.owner;
        if (is_own && local.opponent) entries.push_back(entry_for_game(local));
    }
    return entries;
}

learn::Progress Journal::progress() const {
    std::vector<std::string> entries = read().entries;
    std::ranges::move(game_entries(), std::back_inserter(entries));
    return learn::Progress(entries);
}

std::vector<LocalGame> Journal::history() const {
    const Archive archive(home_);
    std::vector<LocalGame> games = archive.finished();
    if (!login_) return games;

    std::set<std::string> here;
    for (const auto& shelf : {games, archive.unfinished()}) {
        std::ranges::transform(shelf, std::inserter(here, here.end()), &LocalGame::id);
    }

    const learn::Progress shared(read().entries);
    for (const learn::PlayedGame& played : shared.games()) {
        if (!here.contains(played.id)) games.push_back(game_from_elsewhere(played, *login_));
    }
    std::ranges::stable_sort(games, std::greater(), &LocalGame::played_at);
    return games;
}

}  // namespace sebaris::cli
