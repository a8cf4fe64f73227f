// Workers, secrets and sockets with no thread, no true randomness and no network.
#pragma once

#include "sebaris/core/secrets.hpp"
#include "sebaris/net/socket.hpp"
#include "sebaris/simulation/timeline.hpp"

namespace sebaris::server::simulation {

class SlowWorkers final : public Workers {
public:
    explicit SlowWorkers(Timeline& timeline) : timeline_(timeline) {}

    /// For `Surroundings::make_workers`.
    static auto on(Timeline& timeline) {
        return
            [&timeline](const Pool& /*pool*/) { return std::make_unique<SlowWorkers>(timeline); };
    }

    std::size_t unfinished() const override { return unfinished_; }
    bool has_room() const override { return unfinished_ < 2; }

    void submit(std::function<void()> job, std::function<void()> done) override {
        ++unfinished_;
        timeline_.after(timeline_.up_to(400ms), [this, job, done] {
            job();
            --unfinished_;
            done();
        });
    }

private:
    Timeline& timeline_;
    std::size_t unfinished_ = 0;
};

/// Ids are numbers, so that the auditor can ask the database for them.
class CountedSecrets final : public Secrets {
public:
    explicit CountedSecrets(Timeline& timeline) : timeline_(timeline) {}

    std::uint32_t random_number() override { return timeline_.number(); }
    std::string random_text(std::size_t /*length*/) override { return std::to_string(++count_); }
    std::string hash_token(std::string_view token) override { return std::string(token); }

    std::optional<std::string> hash_password(std::string_view password) override {
        return std::string(password);
    }
    bool verify_password(std::string_view password, const std::string& hash) override {
        return password == hash;
    }

private:
    Timeline& timeline_;
    int count_ = 0;
};

/// Keeps what it is sent.
class RecordingSocket final : public net::Socket {
public:
    explicit RecordingSocket(const std::string& address = "") : client_{address, address} {}

    void send(std::string_view text) override {
        if (is_open) received.emplace_back(text);
    }
    void close(net::CloseCode /*code*/, std::string_view /*reason*/) override { is_open = false; }

    std::chrono::microseconds round_trip() const override { return 20ms; }
    const net::Client& client() const override { return client_; }

    std::vector<std::string> received;
    bool is_open = true;

private:
    net::Client client_;
};

}  // namespace sebaris::server::simulation
