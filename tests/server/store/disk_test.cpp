// The store on a real file whose disk is watched, fills up, or fails to sync.
#include <atomic>
#include <fstream>
#include <map>

#include <sqlite3.h>

#include "sqlite/connection.hpp"
#include "store_fixture.hpp"
#include "store_limits.hpp"

namespace sebaris::server::store {
namespace {

struct Faults {
    std::atomic<int> syncs = 0;
    std::atomic<bool> sync_fails = false;
    /// How many more writes there is room for.
    std::atomic<std::int64_t> room = std::numeric_limits<std::int64_t>::max();
    /// The disk has room again once it has refused one write.
    std::atomic<bool> full_only_once = false;
};

/// Stands in for SQLite's file system while it lives.
class FaultyDisk : public Faults {
public:
    FaultyDisk() : real_(sqlite3_vfs_find(nullptr)), vfs_(*real_) {
        current = this;
        vfs_.zName = "faulty";
        vfs_.xOpen = open;
        sqlite3_vfs_register(&vfs_, 1);
    }

    ~FaultyDisk() {
        sqlite3_vfs_unregister(&vfs_);
        sqlite3_vfs_register(real_, 1);
    }

private:
    struct Methods : sqlite3_io_methods {
        const sqlite3_io_methods* real;
    };

    static const sqlite3_io_methods& real_methods(sqlite3_file* file) {
        return *static_cast<const Methods*>(file->pMethods)->real;
    }

    static int open(sqlite3_vfs* /*vfs*/, const char* name, sqlite3_file* file, int flags,
                    int* granted) {
        const int code = current->real_->xOpen(current->real_, name, file, flags, granted);
        if (file->pMethods == nullptr) return code;

        Methods methods{*file->pMethods, file->pMethods};
        methods.xWrite = write;
        methods.xSync = sync;

        const std::scoped_lock lock(current->mutex_);
        file->pMethods = &current->methods_.emplace(methods.real, methods).first->second;
        return code;
    }

    static int write(sqlite3_file* file, const void* bytes, int size, sqlite3_int64 offset) {
        if (--current->room >= 0) return real_methods(file).xWrite(file, bytes, size, offset);

        if (current->full_only_once) current->room = std::numeric_limits<std::int64_t>::max();
        return SQLITE_FULL;
    }

    static int sync(sqlite3_file* file, int flags) {
        ++current->syncs;
        return current->sync_fails ? SQLITE_IOERR_FSYNC : real_methods(file).xSync(file, flags);
    }

    static inline FaultyDisk* current = nullptr;

    sqlite3_vfs* real_;
    sqlite3_vfs vfs_;
    std::mutex mutex_;
    std::map<const sqlite3_io_methods*, Methods> methods_;
};

/// The disk is a base so that it outlives the store.
class Disk : protected FaultyDisk, public StoreFixture {
protected:
    Disk() {
        auto on_file = std::make_unique<FileBackend>();
        file = on_file->file;
        use(std::move(on_file));
    }

    void start_adding(const std::string& name, const std::string& password_hash = "secret") {
        start(add_to(*store, {.name = name, .password_hash = password_hash}, login(name)));
    }

    bool is_sound() {
        return backend->ask("SELECT integrity_check = 'ok' FROM pragma_integrity_check") == 1;
    }

    std::int64_t players() { return backend->ask("SELECT count(*) FROM players WHERE id > 0"); }

    std::filesystem::path file;
};

TEST_F(Disk, WritesThatQueueTogetherShareOneSync) {
    syncs = 0;
    for (int number = 0; number < 200; ++number) {
        start_adding(std::to_string(number));
    }
    await_started();

    EXPECT_EQ(syncs, 1);
    EXPECT_EQ(players(), 200);
}

TEST_F(Disk, AWriteThatChangesNothingDoesNotSync) {
    syncs = 0;
    await(lease(*store, at(1h)));

    EXPECT_EQ(syncs, 0);
}

TEST_F(Disk, AFailedSyncAcknowledgesNothingAndTheStoreRecovers) {
    add("ana");
    sync_fails = true;
    start_adding("ben");
    start_adding("cy");
    await_started();

    EXPECT_THAT(failures, ElementsAre(HasSubstr("I/O error"), HasSubstr("I/O error")));
    EXPECT_THROW(await(store->heartbeat()), StoreUnavailable);
    EXPECT_TRUE(await(store->read(find_account_named, "ana")));
    EXPECT_FALSE(await(store->read(find_account_named, "ben")));

    sync_fails = false;
    add("cy");
    restart();
    EXPECT_EQ(players(), 2);
    EXPECT_TRUE(is_sound());
}

TEST_F(Disk, WhereverTheDiskFillsABatchIsStoredWholeOrNotAtAll) {
    for (int writes = 0; players() == 0; ++writes) {
        failures.clear();
        room = writes;
        start_adding("ana");
        start_adding("ben");
        await_started();
        room = 1'000'000;

        ASSERT_EQ(players() + std::ssize(failures), 2) << writes;
        EXPECT_THAT(failures, testing::Each(HasSubstr("disk is full")));
    }

    restart();
    EXPECT_EQ(players(), 2);
    EXPECT_TRUE(is_sound());
}

TEST_F(Disk, AJobThatTakesTheTransactionWithItFailsItsWholeBatch) {
    room = 0;
    full_only_once = true;

    // Larger than SQLite's cache, so it is written before the commit.
    start_adding("ana");
    start_adding("ben", std::string(8'000'000, 'x'));
    start_adding("cy");
    await_started();

    EXPECT_EQ(failures.size(), 3);
    EXPECT_EQ(players(), 0);
    EXPECT_EQ(add("ana"), PlayerId{1});
}

TEST_F(Disk, AMigrationThatIsCutShortLeavesNoTrace) {
    close();
    std::filesystem::remove(file);

    room = 20;
    EXPECT_THAT([&] { restart(); }, testing::ThrowsMessage<std::runtime_error>(HasSubstr("room")));

    room = 1'000'000;
    EXPECT_EQ(backend->ask("SELECT count(*) FROM sqlite_schema"), 0);
    restart();
    EXPECT_EQ(add("ana"), PlayerId{1});
}

TEST_F(Disk, AFullQueueRefusesAtOnceAndTheRestGoOn) {
    for (std::size_t count = 0; count <= Database::queue_length; ++count) {
        start(store->heartbeat());
    }
    for (std::size_t count = 0; count <= Database::queue_length; ++count) {
        start(store->read(games_in_play, 1));
    }
    EXPECT_THAT(failures, ElementsAre(HasSubstr("too many"), HasSubstr("too many")));

    await_started();
    EXPECT_EQ(failures.size(), 2);
}

TEST_F(Disk, TheLogShrinksAgainAfterALongReader) {
    const std::string log = file.string() + "-wal";
    const auto add_megabytes = [&](const std::string& prefix, int count) {
        for (int number = 0; number < count; ++number) {
            add({.name = prefix + std::to_string(number),
                 .password_hash = std::string(1 << 20, 'x')});
        }
    };

    {
        SqliteConnection backup(file, SqliteConnection::Mode::read);
        backup.run_script("BEGIN; SELECT * FROM players");
        add_megabytes("during", 24);
        EXPECT_GT(std::filesystem::file_size(log), 24 << 20);
    }

    add_megabytes("after", 8);
    EXPECT_LE(std::filesystem::file_size(log), limits::kept_log_bytes);
}

TEST_F(Disk, ADeletedAccountIsNotLeftInTheFile) {
    await(store->write(delete_account, add(account_named("a-name-to-forget"))));
    close();

    std::ostringstream contents;
    contents << std::ifstream(file, std::ios::binary).rdbuf();
    EXPECT_EQ(contents.str().find("a-name-to-forget"), std::string::npos);
}

}  // namespace
}  // namespace sebaris::server::store
