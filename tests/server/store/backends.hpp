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

/// A file in a temporary folder of its own.
class FileBackend : public Backend {
public:
    FileBackend();
    ~FileBackend() override;

    std::unique_ptr<app::Store> open() override;
    void step() override;
    /// On a connection of its own, as another program would.
    std::int64_t ask(const std::string& sql) override;

    Post post();

    std::filesystem::path folder;
    std::filesystem::path file;

private:
    std::mutex mutex_;
    std::condition_variable posted_;
    std::deque<std::function<void()>> actions_;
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
