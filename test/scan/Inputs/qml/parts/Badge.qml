import QtQuick 2.15

Rectangle { // expect: REW !AIW
    width: 8
    height: 8
}
