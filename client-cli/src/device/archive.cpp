#include "sebaris/cli/device/archive.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "sebaris/cli/phrases/refusals.hpp"

#include "formats.hpp"

namespace sebaris::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view saved_shelf = "saved";
constexpr std::string_view queue_shelf = "queue";
constexpr std::string_view history_shelf = "history";
/// In the order in which a game passes through them.
constexpr std::array shelves{saved_shelf, queue_shelf, history_shelf};
constexpr std::string_view locks_folder = "locks";

std::string_view shelf_for(const LocalGame& local) {
    if (!local.is_over()) return saved_shelf;
    return local.awaits_verdict() ? queue_shelf : history_shelf;
}

bool is_later(const LocalGame& a, const LocalGame& b) {
    return std::tie(a.played_at, a.id) > std::tie(b.played_at, b.id);
}

std::vector<Path> files_in(const Home& home, const Path& folder) {
    std::vector<Path> files;
    std::error_code error;
    for (fs::directory_iterator each(folder, error), end; !error && each != end;
         each.increment(error)) {
        files.push_back(each->path());
    }

    if (error && error != std::errc::no_such_file_or_directory &&
        error != std::errc::not_a_directory) {
        home.warn(phrase::cannot_read({.file = folder.string(), .cause = error.message()}));
    }
    return files;
}

void discard(const Path& path) {
    // A copy that stays behind is harmless, and the next reader tries again.
    std::error_code ignored;
    fs::remove(path, ignored);
}

}  // namespace

Attempt<> Archive::store(const LocalGame& local) const {
    if (const auto made = make_folder(home_.data); !made) return made.error();

    const Descriptor lock = lock_folder(home_.data);
    return shelve(local);
}

std::vector<LocalGame> Archive::saved() const {
    const Descriptor lock = lock_folder(home_.data);
    sweep_locks();

    auto games = read_all(saved_shelf);
    std::erase_if(games, [&](const LocalGame& local) {
        std::error_code ignored;
        return fs::exists(lock_of(local.id), ignored);
    });
    std::ranges::sort(games, is_later);
    return games;
}

std::vector<LocalGame> Archive::unfinished() const {
    const Descriptor lock = lock_folder(home_.data);
    return read_all(saved_shelf);
}

std::vector<LocalGame> Archive::queue() const {
    const Descriptor lock = lock_folder(home_.data);

    auto games = read_all(queue_shelf);
    std::ranges::sort(games, [](const LocalGame& a, const LocalGame& b) { return is_later(b, a); });
    return games;
}

std::vector<LocalGame> Archive::finished() const {
    const Descriptor lock = lock_folder(home_.data);

    auto games = read_all(history_shelf);
    std::ranges::move(read_all(queue_shelf), std::back_inserter(games));
    std::ranges::sort(games, is_later);
    return games;
}

Attempt<std::optional<LocalGame>> Archive::amend(
    const std::string& id, const std::function<void(LocalGame&)>& change) const {
    const Descriptor lock = lock_folder(home_.data);

    auto local = read(queue_shelf, id);
    if (!local) return local;

    change(*local);
    if (const auto stored = shelve(*local); !stored) return stored.error();
    return local;
}

Attempt<> Archive::amend_all(const std::function<void(LocalGame&)>& change) const {
    const Descriptor lock = lock_folder(home_.data);

    for (const std::string_view shelf : shelves) {
        for (LocalGame& local : read_all(shelf)) {
            const std::string before = to_stored(local);
            change(local);
            if (to_stored(local) == before) continue;
            if (auto stored = shelve(local); !stored) return stored;
        }
    }
    return Done{};
}

std::optional<Descriptor> Archive::reserve(const std::string& id) const {
    // With nowhere to write there is no saved game to fight over, and `store` names the cause.
    if (!make_folder(home_.data) || !make_folder(home_.data / locks_folder)) return Descriptor();

    const Descriptor lock = lock_folder(home_.data);
    sweep_locks();
    return try_lock_file(lock_of(id));
}

std::optional<LocalGame> Archive::reload(const std::string& id) const {
    const Descriptor lock = lock_folder(home_.data);
    return read(saved_shelf, id);
}

Path Archive::path_of(std::string_view shelf, const std::string& id) const {
    return home_.data / shelf / (id + ".json");
}

Path Archive::lock_of(const std::string& id) const {
    return home_.data / locks_folder / id;
}

std::optional<LocalGame> Archive::read(std::string_view shelf, const std::string& id) const {
    const auto loaded = load<LocalGame>(home_, path_of(shelf, id));
    if (!loaded) {
        home_.warn(loaded.error().message);
        return std::nullopt;
    }

    auto local = *loaded;
    if (!local) return std::nullopt;

    for (const auto later :
         std::ranges::subrange(std::ranges::find(shelves, shelf) + 1, shelves.end())) {
        const auto copy = load<LocalGame>(home_, path_of(later, id));
        if (copy && *copy) {
            discard(path_of(shelf, id));
            return std::nullopt;
        }
    }

    local->id = id;
    return local;
}

std::vector<LocalGame> Archive::read_all(std::string_view shelf) const {
    std::vector<LocalGame> games;
    for (const Path& file : files_in(home_, home_.data / shelf)) {
        if (file.extension() != ".json") continue;
        if (auto local = read(shelf, file.stem().string())) games.push_back(std::move(*local));
    }
    return games;
}

Attempt<> Archive::shelve(const LocalGame& local) const {
    const std::string_view shelf = shelf_for(local);
    if (const auto made = make_folder(home_.data / shelf); !made) return made.error();

    const auto written = write_file(path_of(shelf, local.id), to_stored(local));
    if (!written) return written.error();

    for (const std::string_view other : shelves) {
        if (other != shelf) discard(path_of(other, local.id));
    }
    return Done{};
}

/// Lock files are made and removed only under the folder's lock, so none is removed in use.
void Archive::sweep_locks() const {
    for (const Path& file : files_in(home_, home_.data / locks_folder)) {
        if (try_lock_file(file)) discard(file);
    }
}

}  // namespace sebaris::cli
