#include "ConverterFrame.h"

#include <wx/app.h>

class ConverterApp : public wxApp {
public:
  bool OnInit() override { return (new ConverterFrame)->Show(); }
};

wxIMPLEMENT_APP(ConverterApp);
