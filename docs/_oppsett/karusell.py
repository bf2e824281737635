import pandas as pd
from sklearn.model_selection import train_test_split

people = pd.read_csv("data/karusell.csv")
X = people[["weight_kg"]]
y = people["height_cm"]

X_train, X_val, y_train, y_val = train_test_split(
    X, y, test_size=0.1, random_state=0
)
