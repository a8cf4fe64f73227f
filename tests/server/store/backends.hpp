// Each implementation of the store, with the test's thread as its I/O thread.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>

#include "sebaris/store/simulated.hpp"
#include "sebaris/store/sqlite.hpp"

namespace sebaris::store {

class Backend {
public:
    virtual ~Backend() = default;

    virtual std::unique_ptr<app::Store> open() = 0;
    /// Waits for the next thing that the I/O thread has to do, and does it.
    virtual void step() = 0;
    virtual std::int64_t ask(const std::string& sql) = 0;
};

class ThreadedBackend : public Backend {
public:
    void step() override;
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
    std::unique_ptr<app::Store> open() override;
    /// On a connection of its own, as another program would.
    std::int64_t ask(const std::string& sql) override;

    std::filesystem::path folder = temporary_.path;
    std::filesystem::path file = folder / "sebaris.db";
};

class SimulatedBackend : public Backend {
public:
    std::unique_ptr<app::Store> open() override;
    void step() override;
    std::int64_t ask(const std::string& sql) override { return database_.ask(sql); }

    domain::Millis steady_time = std::chrono::hours(7);
    /// Jobs fail without running.
    bool down = false;
    std::deque<Job> jobs;

private:
    SimulatedDatabase database_;
};

}  // namespace sebaris::store
