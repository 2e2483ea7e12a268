TEMPLATE = lib
QT += widgets
CONFIG += precompile_header staticlib
PRECOMPILED_HEADER = stable.h
SOURCES = src/panel.cpp
