#!/bin/sh
# Lists the names, times and bytes of all below the current folder, guimut.out aside.
find . -mindepth 1 -path ./guimut.out -prune -o -printf '%p %y %m %T@\n' | sort
find . -path ./guimut.out -prune -o -type f -exec sha256sum {} + | sort
