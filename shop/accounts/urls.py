from django.urls import path

from shop.accounts import views

urlpatterns = [
    path("", views.account, name="account"),
    path("sign-up/", views.SignUp.as_view(), name="sign_up"),
    path("sign-in/", views.SignIn.as_view(), name="sign_in"),
    path("demo/", views.demo_sign_in, name="demo_sign_in"),
    path("sign-out/", views.sign_out, name="sign_out"),
    path("password/", views.ChangePassword.as_view(), name="change_password"),
    path("reset/", views.RequestReset.as_view(), name="request_reset"),
    path("reset/<uidb64>/<token>/", views.Reset.as_view(), name="reset_password"),
]
