// The library from which a schemata build loads its effects. It is compiled once for each version
// of each toolkit, with that toolkit's generated table, and GUIMUT_TOOLKIT as its namespace.
#include "EffectTable.h"

using guimut::Mutation;
using Effect = guimut::Switch<guimut::GUIMUT_TOOLKIT::Target>::Effect;

__attribute__((visibility("default"))) Effect
entryPoint(const Mutation &mutation) __asm__(GUIMUT_EFFECT_LIBRARY_ENTRY);

Effect entryPoint(const Mutation &mutation) { return guimut::GUIMUT_TOOLKIT::findEffect(mutation); }
