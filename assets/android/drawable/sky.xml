<?xml version="1.0" encoding="utf-8"?>
<shape xmlns:android="http://schemas.android.com/apk/res/android">
    <gradient android:angle="270" android:startColor="#28308a" android:centerColor="#b062a6" android:endColor="#ffb070" />
</shape>
