// The library from which a wx schemata build loads its effects.
#include "wx.h"

extern "C" __attribute__((visibility("default"))) guimut::Switch<guimut::wx::Target>::Effect
guimutFindEffect(const guimut::Mutation &mutation) {
  return guimut::wx::findEffect(mutation);
}
