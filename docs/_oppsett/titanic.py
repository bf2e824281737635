import pandas as pd
from sklearn.model_selection import train_test_split

titanic = pd.read_csv("data/titanic/train.csv")
encoded = pd.get_dummies(titanic, columns=["Sex"], drop_first=True)

features = ["Pclass", "Sex_male", "Age", "SibSp", "Parch", "Fare"]
X = encoded[features].astype(float)
y = titanic["Survived"]

X_train, X_val, y_train, y_val = train_test_split(
    X, y, test_size=0.2, stratify=y, random_state=0
)

# Ukjent alder fylles ut med medianen i treningsdataene.
medians = X_train.median()
X_train_filled = X_train.fillna(medians)
X_val_filled = X_val.fillna(medians)
