"""A window of Qt WebEngine 5.15, which is Chromium 87. Usage: qt-browser.py PROXY_HOST:PORT WIDTH HEIGHT"""
import sys

from PyQt5.QtCore import QUrl
from PyQt5.QtNetwork import QNetworkProxy
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication

proxy, width, height = sys.argv[1:]
host, port = proxy.split(":")

app = QApplication(["lantern-test"])
QNetworkProxy.setApplicationProxy(QNetworkProxy(QNetworkProxy.HttpProxy, host, int(port)))
view = QWebEngineView()
view.resize(int(width), int(height))
view.load(QUrl("about:blank"))
view.show()
app.exec()
