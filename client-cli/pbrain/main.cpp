// pbrain-sebaris: the engine for Gomocup managers, on standard input and output.
#include <exception>
#include <iostream>
#include <string>

#include "brain.hpp"

int main() {
    try {
        // One thread both reads and thinks, so a command that comes early just waits in the pipe.
        sebaris::pbrain::Brain brain;
        for (std::string line; !brain.has_ended() && std::getline(std::cin, line);) {
            if (const auto answer = brain.answer(line)) std::cout << *answer << '\n' << std::flush;
        }
        return 0;
    } catch (const std::exception& error) {
        std::cout << "ERROR " << error.what() << '\n';
        return 1;
    }
}
