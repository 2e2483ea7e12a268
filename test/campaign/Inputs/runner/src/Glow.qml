import QtQuick 2.15

Rectangle {
    width: 20
    height: 20

    ShaderEffect {
        id: red
        anchors.fill: parent
        fragmentShader: "void main() { gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0); }"
    }
}
