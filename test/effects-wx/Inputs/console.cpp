#include "operators/Effects/wx.h"

int main() {
  wxEvtHandler handler;
  int calls = 0;
  ::guimut::wx::Link("3f9a1c2e", ::guimut::wx::findEffect)
      .object(handler)
      .Bind(wxEVT_THREAD, [&calls](wxThreadEvent &) { ++calls; });
  wxThreadEvent event;
  handler.ProcessEvent(event);
  printf("calls: %d\n", calls);
}
