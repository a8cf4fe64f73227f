#include "sqlite/draft_file.hpp"

#include <cerrno>
#include <optional>

#include <fcntl.h>
#include <sys/file.h>

#include "sqlite/files.hpp"

namespace sebaris::server::store {
namespace {

namespace fs = std::filesystem;

/// `mkostemp` chooses the last six characters.
constexpr std::string_view draft_mark = ".unfinished-";
constexpr std::string_view draft_number = "XXXXXX";

[[noreturn]] void fail_to_write(const fs::path& file) {
    throw fs::filesystem_error("", file, std::error_code(errno, std::generic_category()));
}

/// Nothing unless `file` is a draft or its journal.
std::optional<fs::path> destination_of(const fs::path& file) {
    const std::string name = file.filename();
    const std::size_t mark = name.rfind(draft_mark);
    const std::size_t end = mark + draft_mark.size() + draft_number.size();
    if (mark == std::string::npos || end > name.size()) return std::nullopt;
    if (end < name.size() && name.substr(end) != "-journal") return std::nullopt;
    return file.parent_path() / name.substr(0, mark);
}

std::vector<fs::path> drafts_in(const fs::path& folder) {
    std::vector<fs::path> drafts;
    std::error_code unreadable;
    for (fs::directory_iterator entry(folder, unreadable); entry != fs::directory_iterator();
         entry.increment(unreadable)) {
        if (destination_of(entry->path())) drafts.push_back(entry->path());
    }
    return drafts;
}

}  // namespace

void sync_to_disk(const fs::path& path) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (file.number() < 0 || ::fsync(file.number()) != 0) fail_to_write(path);
}

DraftFile::DraftFile(fs::path destination)
    : destination_(std::move(destination)),
      folder_(::open(destination_.parent_path().c_str(), O_RDONLY | O_CLOEXEC)) {
    // Neither lock is waited for, since a host's script may hold the folder while it runs us.
    const bool is_alone = ::flock(folder_.number(), LOCK_EX | LOCK_NB) == 0;
    const auto abandoned =
        is_alone ? drafts_in(destination_.parent_path()) : std::vector<fs::path>();
    ::flock(folder_.number(), LOCK_SH | LOCK_NB);

    std::string name = destination_.string().append(draft_mark).append(draft_number);
    const Descriptor file(::mkostemp(name.data(), O_CLOEXEC));
    if (file.number() < 0) fail_to_write(destination_);
    path_ = name;

    // Only now, so that a database's folder shows at every moment that a restore is unfinished.
    for (const fs::path& draft : abandoned) {
        std::error_code ignored;
        fs::remove(draft, ignored);
    }
}

DraftFile::~DraftFile() {
    std::error_code ignored;
    fs::remove(path_, ignored);
    fs::remove(beside(path_, "-journal"), ignored);
}

void DraftFile::publish() const {
    fs::rename(path_, destination_);
    sync_to_disk(destination_.parent_path());
}

std::vector<fs::path> drafts_of(const fs::path& destination) {
    auto drafts = drafts_in(destination.parent_path());
    std::erase_if(drafts,
                  [&](const fs::path& draft) { return destination_of(draft) != destination; });
    return drafts;
}

}  // namespace sebaris::server::store
