// A file that gets its name only once it is whole, and what is left of one whose writer was killed.
#pragma once

#include <filesystem>
#include <vector>

#include "sebaris/store/descriptor.hpp"

namespace sebaris::server::store {

/// Waits until a file, or the names in a folder, are on disk. Throws `filesystem_error`.
void sync_to_disk(const std::filesystem::path& path);

/// A private file beside its destination, which is removed unless it gets there. Making one removes
/// the folder's abandoned drafts. Failures are thrown as `filesystem_error`.
class DraftFile {
public:
    explicit DraftFile(std::filesystem::path destination);
    DraftFile(const DraftFile&) = delete;
    DraftFile& operator=(const DraftFile&) = delete;
    ~DraftFile();

    const std::filesystem::path& path() const { return path_; }

    void publish() const;

private:
    std::filesystem::path destination_;
    /// Has a shared lock, which tells others that some draft in the folder is not abandoned.
    Descriptor folder_;
    std::filesystem::path path_;
};

/// The drafts, with their journals, that were to become `destination`.
std::vector<std::filesystem::path> drafts_of(const std::filesystem::path& destination);

}  // namespace sebaris::server::store
