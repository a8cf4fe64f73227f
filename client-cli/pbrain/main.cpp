// pbrain-sebaris: the engine for Gomocup managers, on standard input and output.
#include <exception>
#include <iostream>

#include "brain.hpp"
#include "inbox.hpp"
#include "memory.hpp"

int main() {
    namespace pbrain = sebaris::pbrain;

    try {
        pbrain::make_threads_small();
        // Only a stream with a buffer of its own can tell whether more has arrived.
        std::ios::sync_with_stdio(false);

        // One thread both reads and thinks, so a command that comes early just waits its turn.
        pbrain::Inbox inbox(std::cin);
        pbrain::Brain brain(pbrain::Limits(pbrain::bytes_under_cap()),
                            [&] { return inbox.has_stop(); });
        while (!brain.has_ended()) {
            const auto line = inbox.next();
            if (!line) break;
            if (const auto answer = brain.answer(*line)) std::cout << *answer << '\n' << std::flush;
        }
        return 0;
    } catch (const std::exception& error) {
        std::cout << "ERROR " << error.what() << '\n';
        return 1;
    }
}
