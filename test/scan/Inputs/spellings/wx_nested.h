// Included inside a class, so the runtime must be included by the includer.
struct Bar : wxPanel
{
    explicit Bar(wxWindow *parent) : wxPanel(parent)
    {
        GetSizer()->Add(new wxButton(this, wxID_OK)); // expect: REW SWI
    }
};
