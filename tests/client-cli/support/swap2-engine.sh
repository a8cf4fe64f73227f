#!/bin/sh
# A Gomocup engine that, like Rapfi, wants an owner with each stone of SWAP2BOARD. It always swaps.
while read -r line; do
    case $line in
        START*) echo OK ;;
        *,*,*) ;;
        *,*) echo "ERROR Color is not a valid value" ;;
        DONE) echo SWAP ;;
    esac
done
