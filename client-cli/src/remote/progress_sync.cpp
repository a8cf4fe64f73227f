#include "sebaris/cli/remote/progress_sync.hpp"

#include <algorithm>

#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/remote/api.hpp"

namespace sebaris::cli {
namespace {

using protocol::NewProgress;
using protocol::ProgressPage;

/// All the pages from `cursor` on, as one.
Attempt<ProgressPage> entries_after(const Api& api, std::optional<std::string> cursor) {
    ProgressPage all;
    std::size_t bytes = 0;
    do {
        const auto page = api.progress({.limit = limits::progress_page, .cursor = cursor});
        if (!page) return page.error();

        for (const std::string& entry : page->entries) {
            bytes += all.entries.emplace_back(entry).size() + 1;
        }
        all.cursor = page->cursor;
        all.from_start = all.from_start || page->from_start;
        cursor = page->entries.empty() ? std::nullopt : page->next;
    } while (cursor && bytes < limits::journal_bytes);
    return all;
}

Attempt<> fetch_entries(const Api& api, const Journal& journal) {
    const auto news = entries_after(api, journal.read().cursor);
    if (!news) return news.error();
    if (!news->from_start && news->entries.empty()) return Done{};

    return journal.change([&](JournalFile& file) {
        // A server that was restored from a backup may have lost what it was sent.
        if (news->from_start) file.unsent.insert(file.entries.begin(), file.entries.end());
        file.add(news->entries);
        for (const std::string& entry : news->entries) {
            file.unsent.erase(entry);
        }
        file.cursor = news->cursor;
    });
}

/// One entry that the server refuses, as from a file that was edited, would hold up all the rest.
bool is_sendable(const std::string& entry) {
    return !entry.empty() && entry.size() <= NewProgress::most_entry_bytes &&
           std::ranges::all_of(entry, [](char byte) { return byte >= ' ' && byte <= '~'; });
}

std::vector<NewProgress> batches_of(const JournalFile& file) {
    std::vector<NewProgress> batches;
    std::size_t bytes = 0;
    for (const std::string& entry : file.entries) {
        if (!file.unsent.contains(entry) || !is_sendable(entry)) continue;

        bytes += entry.size();
        if (batches.empty() || bytes > limits::progress_batch_bytes ||
            batches.back().entries.size() == NewProgress::most_entries) {
            batches.emplace_back();
            bytes = entry.size();
        }
        batches.back().entries.push_back(entry);
    }
    return batches;
}

}  // namespace

Attempt<> share_progress(const Home& home, const ServerUrl& server, const Login& login,
                         const std::stop_token& stop) {
    const Api api(server, login, stop);
    const Journal journal(home, login);
    if (auto fetched = fetch_entries(api, journal); !fetched)
        return fetched.error().code == "not_found" ? Done{} : fetched;

    JournalFile file = journal.read();
    file.add(journal.game_entries());
    const auto batches = batches_of(file);
    for (const NewProgress& batch : batches) {
        if (auto sent = api.add_progress(batch); !sent) return sent;
    }
    return batches.empty() ? Done{} : fetch_entries(api, journal);
}

}  // namespace sebaris::cli
