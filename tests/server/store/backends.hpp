// Each implementation of the store, with the test's thread as its I/O thread.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>

#include "sebaris/features.hpp"
#include "sebaris/store/simulated.hpp"
#include "sebaris/store/sqlite.hpp"

namespace sebaris::server::store {

/// Its timers serve only the batches of PostgreSQL.
class Backend : public Scheduler {
public:
    WallTime wall_time() override { return {}; }
    SteadyTime steady_time() override { return std::chrono::steady_clock::now(); }
    void after(Millis /*delay*/, std::function<void()> /*task*/) override {
        throw std::logic_error("no timers");
    }

    virtual std::unique_ptr<Database> open() = 0;
    /// Waits for the next thing that the I/O thread has to do, and does it.
    virtual void step() = 0;
    virtual std::int64_t ask(const std::string& sql) = 0;
};

class ThreadedBackend : public Backend {
public:
    void step() override;
    void after(Millis delay, std::function<void()> task) override;
    Post post();

private:
    std::mutex mutex_;
    std::condition_variable posted_;
    std::deque<std::function<void()>> actions_;
};

struct TemporaryFolder {
    TemporaryFolder();
    ~TemporaryFolder();

    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    std::filesystem::path path;
};

/// A file in a temporary folder of its own.
class FileBackend : public ThreadedBackend {
    TemporaryFolder temporary_;

public:
    std::unique_ptr<Database> open() override;
    /// On a connection of its own, as another program would.
    std::int64_t ask(const std::string& sql) override;

    std::filesystem::path folder = temporary_.path;
    std::filesystem::path file = folder / "sebaris.db";
};

class SimulatedBackend : public Backend {
public:
    std::unique_ptr<Database> open() override;
    void step() override;
    std::int64_t ask(const std::string& sql) override { return database_.ask(sql); }

    Millis uptime = std::chrono::hours(7);
    /// Jobs fail without running.
    bool down = false;
    std::deque<Job> jobs;

private:
    SimulatedDatabase database_{all_features().hooks};
};

}  // namespace sebaris::server::store
