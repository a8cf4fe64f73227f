// Reads and changes one stored file, under its folder's lock.
#pragma once

#include "sebaris/cli/phrases/refusals.hpp"

#include "formats.hpp"

namespace sebaris::cli {

template <typename Stored>
Stored read_or_default(const Home& home, const Path& path) {
    const Descriptor lock = lock_folder(path.parent_path());
    const auto stored = load<Stored>(home, path);
    if (stored) return stored->value_or(Stored{});

    home.warn(stored.error().message);
    return {};
}

template <typename Stored>
Attempt<> rewrite(const Home& home, const Path& path, const std::function<void(Stored&)>& change) {
    if (const auto made = make_folder(path.parent_path()); !made) return made.error();

    const Descriptor lock = lock_folder(path.parent_path());
    const auto stored = load<Stored>(home, path);
    if (!stored) return stored.error();

    Stored value = stored->value_or(Stored{});
    change(value);

    // A file past its limit would be taken for damaged.
    const std::string text = to_stored(value);
    if (text.size() > most_bytes<Stored>)
        return Failure{phrase::cannot_write({.file = path.string(), .cause = phrase::too_large()})};
    return write_file(path, text);
}

}  // namespace sebaris::cli
